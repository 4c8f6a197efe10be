"""Every view of every lab of some pages, tiled for looking at, with the faults of layout that a script can see.

python scripts/survey.py out svm trees --lang en --dark --upload table.csv
"""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.driver import Tab, chromium, server

FAULTS = """() => {
  const faults = [], all = (selector, within = document) => [...within.querySelectorAll(selector)];
  for (const plot of all(".wl-plot")) {
    const frame = plot.getBoundingClientRect();
    const texts = all(".infolayer text, [class$=tick] > text, .bartext", plot)
      .map((text) => [text.textContent, text.getBoundingClientRect(), /rotate\\((?!0|-?90)/.test(text.getAttribute("transform"))])
      .filter(([words, box]) => words.trim() && box.width);
    for (const [i, [words, a, slanted]] of texts.entries()) {
      if (Math.max(frame.left - a.left, a.right - frame.right, frame.top - a.top, a.bottom - frame.bottom) > 3) faults.push(`clipped: ${words}`);
      for (const [other, b] of slanted ? [] : texts.slice(i + 1)) {
        const [wide, high] = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
        if (wide > 3 && high > 0.4 * Math.min(a.height, b.height)) faults.push(`overlap: ${words} / ${other}`);
      }
    }
  }
  if (innerWidth > 1000 && all(".wl-words")[0].getBoundingClientRect().bottom > innerHeight) faults.push("below the fold");
  if (all(".wl-side")[0].scrollHeight > all(".wl-side")[0].clientHeight + 40) faults.push("the controls scroll");
  if (all(".wl-room").some((room) => room.clientHeight < 260)) faults.push("a squeezed figure");
  return [...faults.slice(0, 4), ...all(".wl-stage > .wl-problem").map((problem) => `says: ${problem.innerText}`)];
}"""


def views(tab: Tab) -> Iterator[str]:
    """Opens each view of the page in turn, and gives its name."""
    labs, buttons = tab.page.locator(".wl-tabs button"), tab.control("view").locator("button")
    for lab in range(labs.count()):
        labs.nth(lab).dispatch_event("click")
        tab.settle()
        for view in range(max(buttons.count(), 1)):
            if view < buttons.count():
                buttons.nth(view).dispatch_event("click")
            tab.settle()
            yield f"{labs.nth(lab).text_content()} / {view + 1}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("pages", nargs="+")
    parser.add_argument("--lang", default="zh")
    parser.add_argument("--upload", type=Path)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--width", type=int, default=1366)
    parser.add_argument("--height", type=int, default=768)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    across, down = (2, 3) if options.width > 600 else (5, 1)

    with server() as (address, _), chromium() as browser:
        tab = Tab(browser, address, width=options.width, height=options.height, dark=options.dark)
        if options.upload:
            tab.open("data").upload(options.upload.name, options.upload.read_bytes())
        for page in options.pages:
            shots = []
            for name in views(tab.open(f"{page}?lang={options.lang}")):
                shots.append(Image.open(io.BytesIO(tab.page.screenshot(type="jpeg", quality=85))))
                if faults := [*tab.page.evaluate(FAULTS), *tab.errors]:
                    print(f"{page}: {name}:", "; ".join(faults), flush=True)
                tab.errors.clear()
            left = 224 if options.width > 1000 else 0  # Without the sidebar.
            width, height = options.width - left, options.height
            for number, start in enumerate(range(0, len(shots), across * down), 1):
                sheet = Image.new("RGB", (across * width, down * height), "gray")
                for i, shot in enumerate(shots[start : start + across * down]):
                    sheet.paste(shot.crop((left, 0, *shot.size)), (i % across * width, i // across * height))
                sheet.save(options.folder / f"{page}-{number}.png")


if __name__ == "__main__":
    main()
