#pragma once

namespace kiln {

/// Makes Tr::tr() speak the language of the settings, or else the system's. Call it once, before any text is used.
void installLanguage();

} // namespace kiln
