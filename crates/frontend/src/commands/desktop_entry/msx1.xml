<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs have files with some of these extensions, so those patterns have a low weight. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-msx-rom">
    <comment>MSX cartridge</comment>
    <icon name="msx1"/>
    <glob pattern="*.mx1"/>
    <glob pattern="*.rom" weight="40"/>
  </mime-type>
  <mime-type type="application/x-msx-tape">
    <comment>MSX tape</comment>
    <icon name="msx1"/>
    <glob pattern="*.cas" weight="40"/>
    <magic>
      <match type="string" offset="0" value="\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74"/>
      <!-- Version 1.21 is that of .tsx files, whose extension is also TypeScript's. -->
      <match type="string" offset="0" value="ZXTape!\x1A\x01\x15"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-msx-disk">
    <comment>MSX disk</comment>
    <icon name="msx1"/>
    <glob pattern="*.di1"/>
    <glob pattern="*.di2"/>
    <glob pattern="*.dsk" weight="40"/>
    <glob pattern="*.dmk" weight="40"/>
  </mime-type>
</mime-info>
