// What all three cases share: a tub, a flat lid, and the holes for bought parts.
// A tub's floor has its top at z = 0. A lid has its underside at z = 0.

module outline(size) offset(corner) square([size.x, size.y] - 2 * [corner, corner], center = true);

module at_corners(span) for (x = [-1, 1], y = [-1, 1]) translate([x * span.x, y * span.y] / 2) children();

module at_lid_screws(size) at_corners([size.x - 9, size.y - 9]) children();

module slab(size, z = 0) translate([-size.x / 2, -size.y / 2, z]) cube(size);

module post(height, diameter = 6) difference() {
    translate([0, 0, -nudge]) cylinder(d = diameter, h = height + nudge, $fn = 16);
    translate([0, 0, max(height - 9, -1)]) cylinder(d = pilot_hole, h = 11, $fn = 12);
}

module tub(size) {
    translate([0, 0, -floor_thickness]) difference() {
        linear_extrude(size.z + floor_thickness) outline(size);
        translate([0, 0, floor_thickness]) linear_extrude(size.z + 1) offset(-wall) outline(size);
    }
    at_lid_screws(size) post(size.z, 7);
}

// Children are 2D holes.
module lid(size) linear_extrude(lid_thickness) difference() {
    outline(size);
    at_lid_screws(size) screw_hole();
    children();
}

module screw_hole() circle(d = screw_hole, $fn = 12);

module button_hole(button) circle(d = button[0] + 2 * clearance, $fn = 48);

module window() translate(panel_window_shift) square(panel_window, center = true);

// A low wall under a lid that locates a part while its glue sets. The child is the part's outline.
module fence(height) translate([0, 0, -height]) linear_extrude(height + nudge) difference() {
    offset(delta = clearance + 1.2) children();
    offset(delta = clearance) children();
}

module panel_fence() fence(panel.z - 1) square([panel.x, panel.y], center = true);

module lettering(words, size = 5) if (labels)
    text(words, size, "DejaVu Sans:style=Bold", halign = "center", valign = "center", $fn = 8);

// Cuts 2D children into the top of a lid.
module engraving() translate([0, 0, lid_thickness - 0.6]) linear_extrude(1) children();

// Moves to a wall's outer face at floor level, with +y pointing into the case.
// `along` runs left to right as seen from outside.
module at_wall(size, side, along = 0) {
    turn = side == "front" ? 0 : side == "right" ? 90 : side == "back" ? 180 : 270;
    rotate(turn) translate([along, -(turn % 180 == 0 ? size.y : size.x) / 2, 0]) children();
}

// Extrudes 2D children, upright, from just outside a wall to `depth` inside its face.
module into_wall(depth = wall + 1) translate([0, depth, 0]) rotate([90, 0, 0])
    linear_extrude(depth + 1) children();

jack_height = jack_body.z / 2 + 1.5;

module jack_cutout() {
    into_wall() translate([0, jack_height]) square(jack_hole + [clearance, clearance], center = true);
    translate([0, jack_wall + wall / 2, 1]) slab([jack_body.x + 1, wall, jack_body.z + 1]);
}

console_names = ["YES", "NO", "PEEK", "UNDO"];

module along_console(pitch) for ($button = [0:3]) translate([($button - 1.5) * pitch, 0]) children();

module console_labels(pitch, size) along_console(pitch)
    translate([0, -console_button[3] / 2 - size - 1]) lettering(console_names[$button], size);

module face_down() translate([0, 0, lid_thickness]) rotate([0, 180, 0]) children();

module on_floor() translate([0, 0, floor_thickness]) children();
