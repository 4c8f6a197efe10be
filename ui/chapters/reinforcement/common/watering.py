"""The watering problem of figure 16.2. Each action's chances are spelled as a grid, [from, to]."""

from ui.kit import T

STATES = [T("健康", "healthy"), T("缺水", "dry"), T("溢水", "soaked"), T("凋亡", "dead")]
ACTIONS = [T("浇水", "water"), T("不浇水", "wait")]
CHANCES = {
    "water": "0.6,0,0.4,0;0.5,0.5,0,0;0,0,0.6,0.4;0,0,0,1",
    "wait": "0.4,0.6,0,0;0,0.4,0,0.6;0.6,0,0.4,0;0,0,0,1",
}
