import io
import zipfile

from PIL import Image
from playwright.sync_api import expect

THREE = "svm?lab=margin&example=three-points&hard=1"


def test_a_note_survives_a_reload_and_downloads(tab):
    tab.open(THREE).press("加入笔记")
    expect(tab.page.locator(".wl-toast")).to_contain_text("已加入")
    tab.go("笔记").page.locator("article textarea").fill("记住 <b>2/‖w‖</b>")
    tab.page.wait_for_timeout(200)
    tab.open("notes")

    with zipfile.ZipFile(io.BytesIO(tab.download("Markdown")[1])) as archive:
        assert archive.testzip() is None
        text = archive.read("notes.md").decode()
        assert Image.open(archive.open("images/1-1.png")).width > 2000
    for part in ("](images/1-1.png)", "三个点", "2.828", "$$\n\\boldsymbol w", r"> 记住 \<b\>"):
        assert part in text

    offline = tab.context.new_page()
    offline.set_content(tab.download("HTML")[1].decode())
    assert offline.locator("math").count() >= 5
    assert offline.locator("img").evaluate("image => image.naturalWidth") > 2000
    expect(offline.locator(".wl-comment")).to_have_text("记住 <b>2/‖w‖</b>")

    expect(tab.press("删除").page.locator("article")).to_have_count(0)
    expect(tab.press("撤销删除").page.locator("article")).to_have_count(1)


def test_a_worked_solution_copies_as_markdown_and_as_a_picture(tab):
    tab.open(THREE).press("解题过程").press("复制为 Markdown")
    expect(tab.page.locator(".wl-toast")).to_contain_text("已复制")
    assert r"\frac{1}{4}" in tab.page.evaluate("navigator.clipboard.readText()")
    expect(tab.page.locator(".wl-toast")).to_have_count(0)
    expect(tab.press("复制为图片").page.locator(".wl-toast")).to_contain_text("已复制")
    size = "navigator.clipboard.read().then(items => items[0].getType('image/png')).then(blob => blob.size)"
    assert tab.page.evaluate(size) > 30_000


def test_over_plain_http_text_is_copied_and_a_held_back_file_is_announced(tab):
    tab.page.add_init_script(
        """window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
        delete Navigator.prototype.clipboard;
        Object.defineProperty(window, "isSecureContext", {value: false})"""
    )
    expect(tab.open(THREE).press("解题过程").press("复制为 Markdown").page.locator(".wl-toast")).to_contain_text(
        "已复制"
    )
    assert r"\frac{1}{4}" in tab.page.evaluate("readClipboard()")
    assert tab.download("复制图片")[0].endswith(".png")
    tab.download("SVG")
    expect(tab.page.locator(".wl-toast")).to_contain_text("保留")


FORMAT_1 = """async () => {
  const opening = indexedDB.open("watermelon-lab", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("notes", {keyPath: "id", autoIncrement: true});
  await new Promise((done) => (opening.onsuccess = done));
  const canvas = Object.assign(document.createElement("canvas"), {width: 321, height: 5});
  const figure = await new Promise((done) => canvas.toBlob(done));
  const both = (text) => [text, text];
  const transaction = opening.result.transaction("notes", "readwrite");
  transaction.objectStore("notes").put({
    format: 1, title: "旧标题", comment: "旧感想", link: "svm?lab=margin&C=0.1&lang=zh", figures: [figure],
    settings: both("旧设置"), sentence: both("旧结论"), tables: both("旧表格"), working: both("旧过程"),
  });
  await new Promise((done) => (transaction.oncomplete = done));
}"""


def test_a_note_of_format_1_opens_whole_and_two_tabs_keep_step(tab):
    tab.page.goto(f"{tab.address}/_stcore/health")
    tab.page.evaluate(FORMAT_1)
    first = tab.open("notes").page
    for part in ("旧标题", "旧设置", "旧结论", "旧表格", "旧过程"):
        expect(first.locator("article")).to_contain_text(part)
    second = tab.context.new_page()
    second.goto(f"{tab.address}/notes")
    expect(second.locator("article textarea")).to_have_value("旧感想", timeout=30_000)
    second.locator("article textarea").fill("新旧感想")
    expect(first.locator("article textarea")).to_have_value("新旧感想")
    with zipfile.ZipFile(io.BytesIO(tab.download("Markdown")[1])) as archive:
        assert Image.open(archive.open("images/1-1.png")).width == 321
    second.get_by_role("button", name="删除").click()
    expect(first.locator("article")).to_have_count(0)


def test_a_note_taken_straight_after_typing_is_new_and_reopens_on_its_upload(tab):
    big = "a,b,label\n" + "".join(f"{i % 7 + i % 2},{i % 5},{'pq'[i % 2]}\n" for i in range(400))
    tab.open("svm?lab=margin").upload("first.csv", big.encode())
    tab.control("C").locator(".wl-value").fill("0.25")
    assert "C=0.25" in tab.download("PNG")[0]
    tab.control("C").locator(".wl-value").fill("0.5")
    tab.page.get_by_role("button", name="加入笔记").dblclick()
    expect(tab.page.locator(".wl-toast")).to_contain_text("已加入")
    words = tab.settle().words
    tab.upload("second.csv", b"c,d,y\n1,2,p\n2,1,q\n").go("笔记")
    expect(tab.page.locator("article")).to_have_count(1)
    expect(tab.page.locator("article")).to_contain_text("C = 0.5")
    assert tab.open(tab.page.get_by_role("link", name="打开实验").get_attribute("href")).words == words
