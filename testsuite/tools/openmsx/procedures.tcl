# Procedures for the script that script.py writes. Files are relative to the throw-away folder, in
# which openMSX runs.

proc save {name data} {
    set file [open $name wb]
    puts -nonewline $file $data
    close $file
}

# openMSX only logs a script's error and runs on; make it end the run.
proc guarded {body} {
    if {[catch {uplevel #0 $body} message]} {
        save error.txt $message
        exit 1
    }
}

# Ask the VDP: during a port access the CPU's clock still shows the start of the
# instruction. There are six VDP cycles to a T-state.
proc now {} {
    set frames [machine_info VDP_frame_count]
    expr {$frames * $::frame_tstates + [machine_info VDP_cycle_in_frame] / 6}
}

# Only called at T = 0. The half T-state absorbs floating-point error.
proc at_tstate {tstate body} {
    after time [expr {($tstate - 0.5) / $::cpu_hz}] [list guarded $body]
}

# A replay is the one way to move a joystick, or a key at an exact T-state.
proc play_input {} {
    plug joyporta keyjoystick1
    plug joyportb keyjoystick2
    reverse start
    reverse savereplay [file normalize empty.omr]
    set file [open empty.omr rb]
    set replay [zlib gunzip [read $file]]
    close $file
    set file [open events.xml]
    regsub {<events>.*</events>} $replay [read $file] replay
    close $file
    save input.omr $replay
    reverse loadreplay -viewonly [file normalize input.omr]
}

proc start_trace {} {
    set ::trace [open trace.txt w]
    debug set_watchpoint write_io {0 255} {} {guarded trace_write}
    debug set_watchpoint read_io {0 255} {} {guarded trace_read}
}

proc trace_line {tstate direction port value} {
    set line [format "%ld %s %02x" $tstate $direction $port]
    if {$value ne ""} {
        append line [format " %02x" $value]
    }
    puts $::trace $line
}

proc trace_write {} {
    trace_line [now] w [expr {$::wp_last_address & 255}] $::wp_last_value
}

# This runs just before the read. Every port but 0x98 can be peeked; for that
# one, look where the instruction put the byte once it has finished.
proc trace_read {} {
    set port [expr {$::wp_last_address & 255}]
    if {$port == 0x98} {
        set ::pending_read [list [now] [read_destination]]
        after time 0 {guarded finish_read}
    } elseif {$port == 0x99} {
        trace_line [now] r $port [debug read {VDP status regs} 0]
    } else {
        trace_line [now] r $port [debug read ioports $port]
    }
}

proc read_destination {} {
    binary scan [debug read_block {CPU regs} 0 22] @6Su@20Su hl pc
    set opcode [debug read memory $pc] ;# PC is past any prefix
    if {$opcode == 0xDB || $opcode == 0x78} {
        return {{CPU regs} 0}
    } elseif {$opcode < 0x70} {
        return [list {CPU regs} [expr {2 + ($opcode >> 3 & 7)}]]
    }
    set slot [expr {[debug read ioports 0xA8] >> 2 * ($hl >> 14) & 3}]
    if {$opcode > 0x78 && $slot == 3} {
        return [list RAM $hl]
    }
    return {}
}

proc finish_read {} {
    if {![info exists ::pending_read]} return
    lassign $::pending_read tstate place
    unset ::pending_read
    trace_line $tstate r 0x98 [expr {$place eq "" ? "" : [debug read {*}$place]}]
}

proc stop_trace {} {
    finish_read
    foreach watchpoint [split [string trim [debug list_watchpoints]] \n] {
        debug remove_watchpoint [lindex $watchpoint 0]
    }
    close $::trace
}

proc save_state {} {
    save ram.bin [debug read_block RAM 0 65536]
    save vram.bin [debug read_block {physical VRAM} 0 16384]
    save cpu.bin [debug read_block {CPU regs} 0 28]
    save vdp.bin [debug read_block {VDP regs} 0 8]
    save vdp_status.bin [debug read_block {VDP status regs} 0 1]
    save vdp_address.bin [debug read_block {VRAM pointer} 0 2]
    save psg.bin [debug read_block {PSG regs} 0 16]
    save ppi.bin [debug read_block ioports 0xA8 3]
    save tstates.txt [now]
}
