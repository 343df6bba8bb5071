"""An input file as the events of an openMSX replay."""

from __future__ import annotations

from pathlib import Path

from .run import RECORDING, RECORDING_START, InputEvent, Run, Switch, ToolError

TICKS_PER_TSTATE = 960  # openMSX's internal unit of time

# The international keyboard matrix, rows 0-8, and a joystick; bit 0 comes first.
KEYBOARD_ROWS = (
    "0 1 2 3 4 5 6 7",
    "8 9 minus equals backslash leftbracket rightbracket semicolon",
    "quote backquote comma period slash dead a b",
    "c d e f g h i j",
    "k l m n o p q r",
    "s t u v w x y z",
    "shift ctrl graph caps code f1 f2 f3",
    "f4 f5 esc tab stop backspace select return",
    "space home insert delete left up down right",
)
JOYSTICK_PINS = "up down left right a b"


def switches() -> dict[str, Switch]:
    """Return every name that an input file may use."""
    table = {}
    for row, names in enumerate(KEYBOARD_ROWS):
        for bit, name in enumerate(names.split()):
            table[name] = Switch("KeyMatrixState", f"<row>{row}</row>", 1 << bit)
    for port in (1, 2):
        selector = f"<name>keyjoystick{port}</name>"
        for bit, name in enumerate(JOYSTICK_PINS.split()):
            table[f"joy{port}-{name}"] = Switch("KeyJoyState", selector, 1 << bit)
    return table


def parse_input(path: Path) -> list[InputEvent]:
    """Read an input file; events of the same frame keep their order."""
    known = switches()
    events = []
    for number, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
        match line.partition("#")[0].lower().split():
            case []:
                pass
            case [frame, ("press" | "release") as action, key] if frame.isdecimal():
                if key not in known:
                    raise ToolError(f"{path}:{number}: unknown key {key!r}")
                events.append(InputEvent(int(frame), action == "press", known[key]))
            case _:
                raise ToolError(f"{path}:{number}: expected FRAME press|release KEY")
    return sorted(events, key=lambda event: event.frame)


def events_xml(run: Run) -> str:
    """Return the <events> element of an openMSX replay of the run's input."""
    items: list[tuple[int, str]] = []

    def add(event_type: str, tstate: int, fields: str) -> None:
        ticks = tstate * TICKS_PER_TSTATE
        unused_id = 1_000_000 + len(items)
        item = (
            f'<item id="{unused_id}" type="{event_type}">'
            f"<StateChange><time><time>{ticks}</time></time></StateChange>{fields}</item>"
        )
        items.append((tstate, item))

    if run.record_tape:
        words = ("cassetteplayer", "new", f"./{RECORDING}")
        tokens = "".join(f"<item>{word}</item>" for word in words)
        add("MSXCommandEvent", RECORDING_START, f"<tokens>{tokens}</tokens>")
    for event in run.events:
        if event.frame < run.frames:
            switch = event.switch
            press, release = (switch.mask, 0) if event.pressed else (0, switch.mask)
            masks = f"<press>{press}</press><release>{release}</release>"
            add(switch.event_type, event.frame * run.frame_tstates, switch.selector_xml + masks)
    add("EndLog", run.tstates + run.frame_tstates, "")
    items.sort(key=lambda item: item[0])
    return "<events>" + "\n".join(item for _, item in items) + "</events>"
