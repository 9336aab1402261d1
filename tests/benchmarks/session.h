#pragma once

#include "tests/benchmarks/parts.h"
#include "tests/support/driver.h"

namespace carom::bench {

/// A game open in the real window, whose deeds are measured against parsing and compiling that game.
class Session : public testing::Driver {
public:
    Session(Report& report, const std::string& xml);

    /// Reports the time that the window's thread spends on `deed` and all that follows from it, and then calls
    /// `putBack`, so that each round starts alike.
    void measure(std::string_view name, double mostLoads, const Work& deed, const Work& putBack = {});
    /// For a deed that makes one undo step.
    void measureEdit(std::string_view name, double mostLoads, const Work& deed);
    /// Only those named `prefix` and a number below `count`.
    void selectFirst(std::string_view prefix, int count);
    /// Moves the mouse of a drag that has begun.
    void dragTo(Vec2 at);

private:
    Report& m_report;
    std::string m_xml;
};

} // namespace carom::bench
