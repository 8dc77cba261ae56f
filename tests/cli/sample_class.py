from tests.samples import ROOT

CLASS = ROOT / "fixtures" / "class"
FAULTY = [CLASS / "computer-skips-chutes", CLASS / "edge-wall-wins"]
