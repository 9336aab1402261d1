#pragma once

namespace carom {

/// X11 repeats a held key as a release and a press. Qt flags the pair only if both have arrived when it looks, which on
/// a busy machine they often have not. This asks the server to leave the releases out.
void stopRepeatedReleases();

} // namespace carom
