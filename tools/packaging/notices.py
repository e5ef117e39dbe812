"""Gathers the licence of everything that a build bundles."""

import json
import re
from collections.abc import Collection
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

from game import licences
from game.licences import Component
from tools.packaging import BuildError


def _claimed(component: Component, parts: Collection[str]) -> set[str]:
    return {part for part in parts if any(fnmatchcase(part, pattern) for pattern in component.parts)}


def bundled(parts: Collection[str]) -> list[Component]:
    """The components that `parts` belong to. A part of unknown licence stops the build."""
    components = [component for component in licences.catalogue() if _claimed(component, parts)]
    if strangers := set(parts).difference(*(_claimed(component, parts) for component in components)):
        raise BuildError(
            f"no licence is recorded for {', '.join(sorted(strangers))}.\n"
            f"Add each to assets/licences/{licences.INDEX}, or leave it out in tools/packaging/contents.py."
        )
    return components


def _rust_libraries(distribution: str) -> str:
    """Those that a wheel's own bill of materials names, with their terms. It holds none of their texts."""
    files = metadata.files(distribution) if distribution else None
    bills = (json.loads(file.read_binary()) for file in files or () if file.match("sboms/*.cyclonedx.json"))
    lines = []
    for library in (each for bill in bills for each in bill.get("components", ())):
        if library.get("purl", "").startswith("pkg:cargo/") and library.get("scope") != "excluded":
            terms = " AND ".join(
                filter(None, (each.get("expression") for each in library.get("licenses", ())))
            )
            authors = re.sub(r" *<[^>]*>", "", library.get("author", ""))
            source = [each["url"] for each in library.get("externalReferences", ()) if each["type"] == "vcs"]
            about = [
                f"{library['name']} {library['version']} ({terms or 'see its source'})",
                authors,
                *source,
            ]
            lines.append("; ".join(filter(None, about)))
    heading = (
        "It is built from these Rust libraries, not all of which are used on every system. The source of "
        "each, with its own copyright notice and licence, is published under this name and version."
    )
    return "\n".join(["\n", heading, "", *lines, ""]) if lines else ""


def write(parts: Collection[str], folder: Path) -> None:
    """One text for each component, and an index of them that stands in for the whole catalogue."""
    folder.mkdir(parents=True, exist_ok=True)
    index = []
    for component in bundled(parts):
        text = component.text()
        if not text.strip():
            raise BuildError(f"{component.name} came with no licence text.")
        file = re.sub(r"\W+", "-", component.name.lower()) + ".txt"
        heading = f"{component.name} ({component.licence})\n"
        heading += f"Source code: {component.source}\n" if component.source else ""
        (folder / file).write_text(
            f"{heading}\n{text}{_rust_libraries(component.distribution)}", encoding="utf-8"
        )
        entry = {key: getattr(component, key) for key in ("name", "licence", "source")} | {"texts": [file]}
        index += ["[[component]]", *(f"{key} = {json.dumps(value)}" for key, value in entry.items()), ""]
    (folder / licences.INDEX).write_text("\n".join(index), encoding="utf-8")
