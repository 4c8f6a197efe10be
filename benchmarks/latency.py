"""From moving a control to the redraw, in Chromium, for every lab and for the baseline app.

Name labs on the command line to time only those.
"""

import sys
import time
from pathlib import Path
from statistics import median

from tests.support.driver import ROOT, Tab, chromium, server
from tests.support.harness import every_lab

from .dragging import COUNTING

BASELINE = Path(__file__).parent / "baseline" / "app.py"
TRIALS = 17

# Each clock stops at the first frame after the figure has changed.
WATCH_BASELINE = """() => { window.elapsed = new Promise((done) => {
  setTimeout(() => done(Infinity), 10000);
  const title = () => document.querySelector(".gtitle")?.textContent, before = title();
  addEventListener("pointerup", () => {
    const start = performance.now();
    const poll = () => (title() && title() !== before ? done(performance.now() - start) : requestAnimationFrame(poll));
    poll();
  }, {once: true, capture: true});
}) }"""

# A lab's first slider, at a new value each time. Without one: its stepper, or else a list or buttons.
MOVE = """(share) => {
  const find = (selector) => document.querySelector(selector);
  const range = find(".wl-side > .wl-stack [type=range]") ?? find(".wl-stepper [type=range]");
  const list = find(".wl-side select"), other = find(".wl-side [aria-pressed=false], .wl-side > .wl-stack [role=switch], .wl-toolbar [aria-pressed=false]");
  if (range) {
    const before = range.value;
    range.value = +range.min + share * (range.max - range.min);
    if (range.value === before) range.value = before === range.min ? range.max : range.min;
    range.dispatchEvent(new Event("input"));
  } else if (list) {
    list.selectedIndex = (list.selectedIndex + 1) % list.length;
    list.dispatchEvent(new Event("change"));
  } else other.click();
}"""
# To the frame in which every figure shows the change, and to the one in which Plotly has drawn it too.
TIME_MOVE = f"""async (share) => {{
  const start = performance.now(), stop = new AbortController();
  let shown;
  addEventListener("shown", ({{detail, target}}) => {{
    if (String(detail) !== target.settings) shown = null;
    target.settings = String(detail);
  }}, {{signal: stop.signal}});
  ({MOVE})(share);
  do {{
    await new Promise(requestAnimationFrame);
    if (shown === null) shown = performance.now() - start;
  }} while (document.documentElement.dataset.busy !== "false");
  stop.abort();
  const drawn = performance.now() - start;
  return [shown ?? drawn, drawn];
}}"""
PLAY = f"""() => {{
  document.querySelector(".wl-stepper .wl-primary").click();
  return ({COUNTING})(() => {{}}, 2000);
}}"""
SLOW_LINE = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };"""
# From a press of Forward to the first frame after the words have changed.
TIME_STEP = """() => new Promise((done) => {
  const words = () => document.querySelector(".wl-sentence").textContent, before = words(), start = performance.now();
  document.querySelectorAll(".wl-stepper button")[3].click();
  const poll = () => (words() !== before ? done(performance.now() - start) : requestAnimationFrame(poll));
  requestAnimationFrame(poll);
})"""
STEPPED = ("trees?lab=grow", "neural?lab=mlp", "svm?lab=dual", "clustering?lab=kmeans", "ensembles?lab=adaboost")


def baseline_redraw(browser: object) -> float:
    with server(BASELINE) as (address, _):
        page = Tab(browser, address).page
        page.goto(address)
        page.locator(".gtitle").wait_for()
        times = []
        for trial in range(TRIALS):
            page.wait_for_timeout(400)
            thumb = page.get_by_role("slider").locator("xpath=../..").bounding_box()
            x, y = thumb["x"] + thumb["width"] / 2, thumb["y"] + thumb["height"] / 2
            page.evaluate(WATCH_BASELINE)
            page.mouse.move(x, y)
            page.mouse.down()
            page.mouse.move(x + 20 + trial, y)
            page.mouse.up()
            times.append(page.evaluate("window.elapsed"))
        page.close()
    return median(times)


def cold_start(browser: object, script: Path, path: str) -> float:
    start = time.perf_counter()
    with server(script) as (address, _):
        page = Tab(browser, address).page
        page.goto(f"{address}/{path}")
        page.locator(".gtitle").first.wait_for()
        elapsed = time.perf_counter() - start
        page.close()
    return elapsed


def on_a_slow_line(browser: object, address: str) -> None:
    tab = Tab(browser, address)
    tab.page.add_init_script(SLOW_LINE)
    for path in STEPPED:
        tab.open(f"{path}&step=0").page.wait_for_timeout(1000)
        times = []
        for _ in range(5):
            times.append(tab.page.evaluate(TIME_STEP))
            tab.page.wait_for_timeout(300)
        print(f"with 300 ms more, {path}: a step shows in {median(times):.0f} ms, at most {max(times):.0f}")
    tab.open("neural?lab=mlp").page.locator(".wl-stepper").hover()
    tab.page.wait_for_timeout(1000)
    print(f"with 300 ms more, the network's playback: {tab.page.evaluate(PLAY):.1f} frames/s")
    tab.page.close()


def main() -> None:
    with chromium() as browser:
        baseline = baseline_redraw(browser)
        print(f"baseline: {baseline:.0f} ms")
        ratios = []
        with server() as (address, _):
            tab = Tab(browser, address)
            for page, lab in every_lab():
                if sys.argv[1:] and lab.id not in sys.argv:
                    continue
                tab.open(f"{page}?lab={lab.id}").page.wait_for_timeout(300)
                times = []
                for trial in range(TRIALS):
                    times.append(tab.page.evaluate(TIME_MOVE, 0.15 + 0.7 * (trial * 0.618 % 1)))
                    tab.page.wait_for_timeout(50)
                shown, drawn = map(median, zip(*times))
                ratios.append(shown / baseline)
                print(
                    f"{page + '/' + lab.id:26} {shown:4.0f} ms  {ratios[-1]:.2f}  at rest {drawn:4.0f} ms", flush=True
                )
            print(f"the network's playback: {tab.open('neural?lab=mlp').page.evaluate(PLAY):.1f} frames/s")
            tab.page.close()
            if not sys.argv[1:]:
                on_a_slow_line(browser, address)
        print(f"median {median(ratios):.2f}, worst {max(ratios):.2f}")
        if not sys.argv[1:]:
            starts = [
                (cold_start(browser, ROOT / "app.py", "svm"), cold_start(browser, BASELINE, "")) for _ in range(3)
            ]
            ours, theirs = map(median, zip(*starts))
            print(f"cold start: {ours:.1f} s, {ours / theirs:.2f} of the baseline's")


if __name__ == "__main__":
    main()
