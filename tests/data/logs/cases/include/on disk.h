// Reached through -I.

int on_disk(void) { return in_folder; }
