// The notebook's entries, kept in this browser. docs/architecture.md describes the format.

export const FORMAT = 1;
let opening;

const settled = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function use(mode, action) {
  opening ??= settled(
    Object.assign(indexedDB.open("watermelon-lab", FORMAT), {
      onupgradeneeded: ({ target }) => target.result.createObjectStore("notes", { keyPath: "id", autoIncrement: true }),
    }),
  );
  const transaction = (await opening).transaction("notes", mode);
  const request = action(transaction.objectStore("notes"));
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

export const allEntries = () => use("readonly", (notes) => notes.getAll());
export const saveEntry = (entry) => use("readwrite", (notes) => notes.put(entry));
export const removeEntry = (id) => use("readwrite", (notes) => notes.delete(id));
