"""Time to each lab's first figure, in Chromium, on an upload of 100,000 rows × 20 columns."""

import re
import time

from benchmarks.common import large_table
from tests.support.driver import Tab, chromium, server
from ui.shell.catalog import CHAPTERS, LAB_PAGES


def main() -> None:
    data, times = large_table().encode(), []
    with server() as (address, _), chromium() as browser:
        tab = Tab(browser, address).open("data")
        start = time.perf_counter()
        tab.upload("large.csv", data)
        print(f"upload of {len(data) / 2**20:.0f} MB: {time.perf_counter() - start:.1f} s")
        for page, chapter in CHAPTERS.items():
            title = chapter.label
            for position, lab in enumerate(LAB_PAGES[page].labs):
                start = time.perf_counter()
                tab.press(re.compile(f"^{re.escape(lab.title.zh)}$")) if position else tab.go(title.zh)
                tab.page.locator(".wl-question", has_text=lab.question.zh[:4]).wait_for()
                tab.settle()
                times.append(time.perf_counter() - start)
                said = tab.page.locator(".wl-words .wl-notes").all_inner_texts()
                print(f"{page}/{lab.id:16} {times[-1]:.1f} s", *said, flush=True)
    print(f"slowest {max(times):.1f} s")


if __name__ == "__main__":
    main()
