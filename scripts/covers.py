"""Make the home page's picture of each chapter, or of those named, from the figure that its `cover` opens."""

import base64
import io
import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.driver import ROOT, Tab, chromium, server
from ui.shell.catalog import CHAPTERS

FOLDER = ROOT / "ui/shell/web/covers"
BARE_FIGURE = """(plot) => {
  const layout = {...plot.layout, title: {}, showlegend: false, margin: {l: 8, r: 8, t: 8, b: 8}};
  for (const name of Object.keys(layout)) if (/^[xy]axis/.test(name)) layout[name] = {...layout[name], visible: false};
  return Plotly.toImage({data: plot.data, layout}, {width: 720, height: 300});
}"""


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with server() as (address, _), chromium() as browser:
        tab = Tab(browser, address)
        for id in sys.argv[1:] or CHAPTERS:
            for lang in ("zh", "en"):
                url = (
                    tab.open(f"{id}?{CHAPTERS[id].cover}&lang={lang}")
                    .page.locator(".wl-plot")
                    .first.evaluate(BARE_FIGURE)
                )
                picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")
                picture.resize((540, 225), Image.Resampling.LANCZOS).save(
                    FOLDER / f"{id}.{lang}.webp", quality=80, method=6
                )


if __name__ == "__main__":
    main()
