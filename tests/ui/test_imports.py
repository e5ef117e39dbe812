import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_any_ring_of_imports_in_the_ui_is_for_annotations_only():
    graph = grimp.build_graph("game", exclude_type_checking_imports=True, cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) for name in graph.find_descendants("game.ui")
    }
    assert "game.ui.scenes.title" in imports["game.ui.flow.menus"]
    TopologicalSorter(imports).prepare()  # Its error names the ring.


def test_the_title_opens_without_loading_the_other_scenes():
    script = (
        "import sys; from game.ui.app import App; from game.ui.flow import Flow; App(Flow).flow.launch();"
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    scenes = {name.split(".")[3] for name in loaded.split() if name.startswith("game.ui.scenes.")}
    assert scenes == {"title", "invitation"}
