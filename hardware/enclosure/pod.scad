// One buzzer: a lit button and a socket. It grows to suit the button's depth.

pod_size = [pod.x, pod.y, max(buzzer[2] + 2, jack_body.z + 4)];
pod_button = [0, -8];

module pod_tub() difference() {
    tub(pod_size);
    at_wall(pod_size, "back") jack_cutout();
}

module pod_lid() lid(pod_size) translate(pod_button) button_hole(buzzer);

module pod_closed(tint, lift = 0) {
    printed() pod_tub();
    at_wall(pod_size, "back") jack();
    translate([0, 0, pod_size.z + lift]) {
        printed("Wheat") pod_lid();
        translate(pod_button) push_button(buzzer, tint);
    }
}

module pod_overlaps() overlaps() {
    pod_tub();
    at_wall(pod_size, "back") jack();
    translate([0, 0, pod_size.z + nudge]) pod_lid();
    translate([pod_button.x, pod_button.y, pod_size.z + nudge]) push_button(buzzer, "Red");
}
