/* Linux loads code 64 kB at a time, so a function that a launch never runs takes memory if its neighbour does run.
   This sets apart what a launch has little use for. A name that matches too much or nothing costs only memory. */
SECTIONS {
    .text.later : {
        /* Decoders of pictures */
        *(.text.*zune_* .text.*image_webp* .text.*usvg* .text.*resvg* .text.*svgtypes* .text.*ttf_parser*)
        /* Sound */
        *(.text.*symphonia* .text.*rodio* .text.*cpal*)
        /* Screen readers, and the messages that they are sent */
        *(.text.*accesskit* .text.*atspi* .text.*object_server* .text.*zvariant*)
        /* Wayland, which a launch on X11 leaves alone */
        *(.text.*wayland* .text.*smithay* .text.*sctk*)
        /* Manuals, completions and links */
        *(.text.*clap_complete* .text.*clap_mangen* .text.*webbrowser*)
        /* Reports of a fault */
        *(.text.*gimli* .text.*backtrace* .text.*fmt..Debug*)
        /* Freeing and sorting, of which there is a copy for each type */
        *(.text.*drop_in_place*)
        *(.text.*5slice4sort*)
    }
} INSERT AFTER .text;
