#pragma once

namespace carom::cli {

/// The whole program. Returns its exit status.
int run(int argc, char** argv);

} // namespace carom::cli
