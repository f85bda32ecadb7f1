// The main box: scoreboard, ring round the speaker, four console buttons, nine sockets.

box_panel = [-45, 20];
box_ring = [48, 20];
box_console = [0, -44];
box_console_pitch = 38;
box_hinge = box_panel + [0, panel.y / 2 + 9];

pi_size = pi_model == "zero" ? [65, 30] : [85, 56];
pi_holes = [58, pi_size.y - 7];
// The corner by the SD card and the power socket. The header is along the far edge.
pi_corner = [-68, -6 - pi_size.y];
pi_power_x = pi_corner.x + (pi_model == "zero" ? 54 : 11);
perfboard_middle = [-68 + perfboard.x / 2, perfboard.y / 2];

// Seats run clockwise, seen from above, from the front of the left wall.
module at_box_sockets() {
    for (seat = [1:8]) let ($name = str(seat))
        at_wall(box, seat <= 4 ? "left" : "right", (1.5 - (seat - 1) % 4) * 28) children();
    let ($name = "HANDSET") at_wall(box, "back", -50) children();
}

module at_box_leads() for (lead = [["POWER", pi_power_x], ["USB", 50]])
    let ($name = lead[0]) at_wall(box, "front", lead[1]) children();

module box_wall_labels(depth) {
    at_box_sockets() into_wall(depth) translate([0, 33]) lettering($name, len($name) > 1 ? 5 : 7);
    at_box_leads() into_wall(depth) translate([0, 23]) lettering($name);
}

module box_tub() {
    difference() {
        tub(box);
        at_box_sockets() jack_cutout();
        at_box_leads() into_wall() {
            translate([0, post_height + 3.5]) square([18, 12], center = true);
            // A cable tie through this slot takes the lead's strain.
            translate([13, post_height + 3.5]) square([2.5, 5], center = true);
        }
        box_wall_labels(0.6);
        for (side = ["front", "back"], along = [-78:8:78]) at_wall(box, side, along)
            into_wall() translate([0, box.z - 10]) square([2.5, 10], center = true);
    }
    translate(pi_corner + [3.5, 3.5] + pi_holes / 2) at_corners(pi_holes) post(post_height);
    translate(perfboard_middle) at_corners(perfboard_holes) post(post_height);
}

module box_lid_labels() translate(box_console) console_labels(box_console_pitch, 6);

module box_lid() {
    difference() {
        lid(box) {
            translate(box_panel) window();
            translate(box_hinge) at_hinge_screws() screw_hole();
            translate(box_console) along_console(box_console_pitch) button_hole(console_button);
            translate(box_ring) {
                for (led = [1:ring_leds]) rotate(90 + 360 * led / ring_leds)
                    translate([(ring_outside + ring_inside) / 4, 0]) circle(d = 4.6, $fn = 12);
                for (x = [-12:4:12]) translate([x, 0])
                    square([2, 2 * sqrt(pow(speaker_diameter / 2 - 3, 2) - x * x)], center = true);
            }
        }
        engraving() box_lid_labels();
    }
    translate(box_panel) panel_fence();
    translate(box_ring) {
        fence(3) circle(d = ring_outside, $fn = 48);
        fence(3) circle(d = speaker_diameter);
    }
}

module box_pi() translate(pi_corner) {
    translate(pi_size / 2)
        block([pi_size.x, pi_size.y, pi_model == "zero" ? 5 : 18], post_height, "ForestGreen", "Pi");
    // The header with jumper wires on it.
    translate([32.5, pi_size.y - 3.5]) block([51, 5, 28], post_height, [0.15, 0.15, 0.15]);
    translate([pi_power_x - pi_corner.x, -14]) block([12, 28, 8], post_height - 0.5, "DimGray");
}

module box_boards() {
    translate(perfboard_middle) block([perfboard.x, perfboard.y, 22], post_height, "Sienna", "perfboard");
    translate([47, 22]) block([42, 42, 14], 0, "Teal", "modules");
    translate([44, -34]) block([50, 24, 14], 0, "DarkSlateBlue", "USB sound");
}

module box_lid_parts() {
    translate(box_panel) oled(["Ann      12", "Bo         9", "Cy         7"]);
    translate(box_ring) ring();
    translate(box_ring) speaker();
    translate(box_console) console(box_console_pitch);
}

module box_open() {
    printed() box_tub();
    printed("white") intersection() {
        box_wall_labels(0.5);
        slab([box.x - 0.1, box.y - 0.1, box.z]);
    }
    at_box_sockets() jack();
    box_pi();
    box_boards();
}

module box_top() {
    printed("Wheat") box_lid();
    paint() box_lid_labels();
    box_lid_parts();
}

module box_closed() {
    box_open();
    translate([0, 0, box.z]) box_top();
}

module box_overlaps() overlaps() {
    box_tub();
    translate([0, 0, box.z + nudge]) box_lid();
    translate([0, 0, box.z + nudge]) box_lid_parts();
    at_box_sockets() jack();
    box_pi();
    box_boards();
}
