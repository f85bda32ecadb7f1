// The one-panel build's hood. Down, only the reader sees the panel; flipped back, everyone does.
// It turns on two screws in the ends of a bar, which is screwed to the lid from below.

hood_width = panel_window.x + 16;
hood_roof = 72;
hood_reach = 66;
hood_slope = 55;
knuckle = 5;
hinge_height = knuckle + 0.3;
hinge_length = hood_width - 2 * wall - 3 * clearance;

module at_hinge_screws() for (x = [-22, 22]) translate([x, 0]) children();

module along_x(length) rotate([90, 0, 90]) linear_extrude(length, center = true) children();

module hinge_bar() difference() {
    slab([hinge_length, 7, hinge_height + 3]);
    at_hinge_screws() translate([0, 0, -1]) cylinder(d = pilot_hole, h = 7.5, $fn = 12);
    for (x = [-1, 1]) translate([x * hinge_length / 2, 0, hinge_height])
        along_x(16) circle(d = pilot_hole, $fn = 12);
}

// Drawn flipped right back, which is also how it prints. The origin is on the hinge's axis.
module flip_hood() {
    for (x = [-1, 1]) translate([x * (hood_width - wall) / 2, 0, 0]) along_x(wall) difference() {
        hull() {
            circle(knuckle);
            translate([0, -knuckle]) square([hood_roof, wall]);
            // The foot that rests on the lid when the hood is down.
            rotate(hood_slope - 180) translate([-hood_reach, 2 - knuckle]) circle(2);
        }
        screw_hole();
    }
    translate([-hood_width / 2, knuckle, -knuckle]) cube([hood_width, hood_roof - knuckle, wall]);
}

// `lowered` runs from 0 (flipped back) to 1 (down).
module hood_on_hinge(lowered) translate([0, 0, hinge_height])
    rotate([lowered * (180 - hood_slope), 0, 0]) flip_hood();

module box_with_hood(lowered) {
    box_closed();
    translate([box_hinge.x, box_hinge.y, box.z + lid_thickness]) printed("SlateGray") {
        hinge_bar();
        hood_on_hinge(lowered);
    }
}

module hood_overlaps() for (lowered = [0:0.25:1]) intersection() {
    hood_on_hinge(lowered);
    union() {
        hinge_bar();
        translate([-box_hinge.x, -box_hinge.y, -lid_thickness]) {
            lid(box);
            translate(box_console) console(box_console_pitch);
        }
    }
}
