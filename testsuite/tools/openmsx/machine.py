"""The files from which openMSX builds our default machine."""

from __future__ import annotations

import gzip
import shutil
import string
from pathlib import Path

from .replay import events_xml
from .run import Run, ToolError, tape_name
from .script import build_script

CBIOS_MAIN = Path("/usr/share/cbios/cbios_main_msx1.rom")
CBIOS_LOGO = Path("/usr/share/cbios/cbios_logo_msx1.rom")
UNICODE_MAPS = Path("/usr/share/openmsx/unicodemaps")
VDP_CHIPS = {"ntsc": "TMS9918A", "pal": "TMS9929A"}
MAPPERS = {
    "plain": "Normal",
    "mirrored": "Mirrored",
    "konami": "Konami",
    "konami-scc": "KonamiSCC",
    "ascii8": "ASCII8",
    "ascii16": "ASCII16",
    "ascii8-sram2": "ASCII8SRAM2",
    "ascii8-sram8": "ASCII8SRAM8",
    "ascii8-sram32": "ASCII8SRAM32",
    "koei-sram8": "KoeiSRAM8",
    "koei-sram32": "KoeiSRAM32",
    "wizardry": "Wizardry",
    "ascii16-sram2": "ASCII16SRAM2",
    "ascii16-sram8": "ASCII16SRAM8",
    "game-master2": "GameMaster2",
    "r-type": "R-Type",
    "cross-blaim": "CrossBlaim",
    "harry-fox": "HarryFox",
    "majutsushi": "Majutsushi",
    "synthesizer": "Synthesizer",
    "generic8": "8kB",
    "generic16": "16kB",
    "zemina-25in1": "Zemina25in1",
    "zemina-80in1": "Zemina80in1",
    "zemina-90in1": "Zemina90in1",
    "zemina-126in1": "Zemina126in1",
    "scc+": "",  # not a type of ROM, but a device
}
SCC_PLUS_XML = """\
<?xml version="1.0" ?>
<!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
<msxconfig><devices><primary slot="1">
  <SCCplus id="Sound Cartridge">
    <mem base="0x4000" size="0x8000"/>
    <subtype>expanded</subtype>
    <filename>cartridge.rom</filename>
    <sound><volume>13000</volume></sound>
  </SCCplus>
</primary></devices></msxconfig>
"""

MACHINE_XML = string.Template("""\
<?xml version="1.0" ?>
<!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
<msxconfig>
  <info><manufacturer>Generic</manufacturer><code>MSX1</code><type>MSX</type></info>
  <CassettePort/>
  <devices>
    <primary slot="0">
      <ROM id="BIOS">
        <mem base="0x0000" size="0x8000"/>
        <rom><filename>bios.rom</filename></rom>
      </ROM>
      $logo
    </primary>
    <primary external="true" slot="1"/>
    $slot2
    <primary slot="3">
      <RAM id="RAM">
        <mem base="0x0000" size="0x10000"/>
        <initialContent encoding="hex">FF</initialContent>
      </RAM>
    </primary>
    <PPI id="PPI">
      <io base="0xA8" num="4"/>
      <sound><volume>16000</volume></sound>
      <keyboard_type>int</keyboard_type>
      <key_ghosting>false</key_ghosting>
      <has_keypad>false</has_keypad>
    </PPI>
    <VDP id="VDP">
      <io base="0x98" num="2"/>
      <version>$vdp</version>
      <saturation>100</saturation>
    </VDP>
    <PSG id="PSG">
      <type>AY8910</type>
      <io base="0xA0" num="2" type="O"/>
      <io base="0xA2" num="1" type="I"/>
      <sound><volume>21000</volume></sound>
    </PSG>
  </devices>
</msxconfig>
""")

LOGO_XML = """\
<ROM id="Logo">
        <mem base="0x8000" size="0x4000"/>
        <rom><filename>logo.rom</filename></rom>
      </ROM>"""

EMPTY_SLOT_XML = '<primary external="true" slot="2"/>'

DISK_INTERFACE_XML = """\
<primary slot="2">
      <WD2793 id="FDC">
        <connectionstyle>Philips</connectionstyle>
        <motor_off_timeout_ms>4000</motor_off_timeout_ms>
        <mem base="0x4000" size="0x4000"/>
        <rom><filename>disk.rom</filename></rom>
        <drives>2</drives>
      </WD2793>
    </primary>"""


def copy_disks(run: Run, folder: Path, machines: Path) -> None:
    if run.disk_rom:
        shutil.copyfile(run.disk_rom, machines / "disk.rom")
        if run.disk_rom.stat().st_size != 0x4000:
            raise ToolError(f"{run.disk_rom}: a disk ROM must be 16,384 bytes")
    for disk in run.disks:
        image = disk.image.read_bytes()
        if not image:
            raise ToolError(f"{disk.image}: the file is empty")
        # openMSX cannot write to a compressed image, even when run by root.
        (folder / disk.name).write_bytes(gzip.compress(image) if disk.write_protected else image)


def prepare(run: Run, folder: Path) -> list[str]:
    """Fill the throw-away folder and return openMSX's arguments."""
    machines = folder / "share" / "machines"
    machines.mkdir(parents=True)
    (folder / "share" / "unicodemaps").symlink_to(UNICODE_MAPS)
    shutil.copyfile(run.bios or CBIOS_MAIN, machines / "bios.rom")
    if (machines / "bios.rom").stat().st_size != 0x8000:
        raise ToolError(f"{run.bios}: a BIOS must be 32,768 bytes")
    if not run.bios:
        shutil.copyfile(CBIOS_LOGO, machines / "logo.rom")
    (machines / "reference.xml").write_text(
        MACHINE_XML.substitute(
            logo="" if run.bios else LOGO_XML,
            slot2=DISK_INTERFACE_XML if run.disk_rom else EMPTY_SLOT_XML,
            vdp=VDP_CHIPS[run.machine],
        )
    )
    copy_disks(run, folder, machines)
    if run.tape:
        shutil.copyfile(run.tape, folder / tape_name(run.tape))
    (folder / "events.xml").write_text(events_xml(run))
    (folder / "run.tcl").write_text(build_script(run))
    # With -control, openMSX starts switched off and opens no window.
    arguments = ["-control", "stdio", "-machine", "reference", "-script", "run.tcl"]
    if run.rom:
        image = run.rom.read_bytes()
        if not image:
            raise ToolError(f"{run.rom}: the file is empty")
        if run.mapper in ("plain", "mirrored") and len(image) > 0x10000:
            raise ToolError(f"{run.rom}: larger than 64 KB, so it needs a --mapper")
        image += b"\xff" * (-len(image) % 0x2000)
        if run.mapper == "scc+":
            extension = folder / "share" / "extensions" / "sound"
            extension.mkdir(parents=True)
            (extension / "hardwareconfig.xml").write_text(SCC_PLUS_XML)
            (extension / "cartridge.rom").write_bytes(image)
            arguments += ["-ext", "sound"]
        else:
            # The folder is new, so SRAM starts blank.
            (folder / "cartridge.rom").write_bytes(image)
            arguments += ["-carta", "cartridge.rom", "-romtype", MAPPERS[run.mapper]]
    return arguments
