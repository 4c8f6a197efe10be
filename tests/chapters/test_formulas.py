"""KaTeX, which the page draws formulas with, takes every one."""

import json
import re
import subprocess

import pytest

from tests.support.driver import ROOT
from tests.support.harness import run, views
from ui.kit.solution import markdown
from ui.shell.catalog import CHAPTERS

RENDER = """
const katex = require("katex");
for (const tex of JSON.parse(require("fs").readFileSync(0, "utf8"))) katex.renderToString(tex, {displayMode: true, strict: false});
"""


@pytest.mark.parametrize("page", CHAPTERS)
def test_formulas(page):
    texts = []
    for lab in CHAPTERS[page].labs:
        for lang, cases in (("zh", views(lab)), ("en", [preset.settings for preset in lab.presets])):
            workings = (run(lab, settings, lang=lang).result.working for settings in cases)
            texts += [markdown.steps(working()) for working in workings if working]
            texts += [markdown.paragraphs(lab.idea), markdown.steps(lab.derivation)]
    formulas = {
        "".join(found) for text in texts for found in re.findall(r"(?s)\$\$\n(.*?)\n\$\$|(?<!\\)\$(.+?)\$", text)
    }
    assert len(formulas) > 10
    command = ["node", "--input-type=commonjs", "-e", RENDER]
    done = subprocess.run(command, input=json.dumps(sorted(formulas)), cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-3000:]
