#pragma once

#include <QCoreApplication>

#include <memory>

namespace carom::cli {

/// Starts Qt on the user's display. If there is none that can be drawn on, says why and ends with status 2.
[[nodiscard]] std::unique_ptr<QCoreApplication> openDisplay(int& count, char** arguments);

} // namespace carom::cli
