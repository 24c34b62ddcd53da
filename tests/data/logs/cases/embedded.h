// Embedded as mydir/embedded.h.
int embedded(void) { return in_embedded; }
