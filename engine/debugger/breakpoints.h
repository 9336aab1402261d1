#pragma once

#include "debugger/paths.h"

namespace carom {

/// A place in a run.
struct Moment {
    int frame = 0;
    int hit = none; // from 0; without one, the frame's end

    friend bool operator==(Moment, Moment) = default;
    friend auto operator<=>(Moment a, Moment b)
    {
        return std::pair(a.frame, static_cast<unsigned>(a.hit)) <=> std::pair(b.frame, static_cast<unsigned>(b.hit));
    }
};

/// Refers by name, so that it outlasts edits.
struct Breakpoint {
    enum class On : std::uint8_t { AnyHit, Rule, Pair, Edge, Variable, State };

    On on = On::AnyHit;
    std::string first;  // an object, a grid or a group, a variable's owner, or a state
    std::string second; // the other object, or the variable; for a pair, empty means anything
    int index = 0;      // the rule's place among its object's, or the edge's in `sides`

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
    std::string describe() const;
};

/// Steps a timeline and says where breakpoints are met.
class BreakpointWatch final : public Observer {
public:
    explicit BreakpointWatch(std::vector<Breakpoint> breakpoints) : m_breakpoints(std::move(breakpoints)) {}

    /// Calls `step`, which must play the timeline's next frame with this observer. Returns the moments in order.
    std::vector<Moment> watch(const Timeline& timeline, const std::function<void()>& step);

    void onHit(const Hit& hit, const LiveWorld& live) override;
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override;
    void afterCommand(ObjectId owner, const Command& command, const LiveWorld& live) override;

private:
    struct Bound {
        NameId first = noName;
        NameId second = noName;
        int slot = none;
        std::optional<SourceOffset> rule;
    };

    void bind(const Program& program);
    std::vector<double> watchedValues(const World& world) const;
    void meet(int hit);

    std::vector<Breakpoint> m_breakpoints;
    std::vector<Bound> m_bound;
    const Program* m_program = nullptr;
    std::shared_ptr<const Program> m_keepAlive;
    std::vector<double> m_values;
    std::vector<Moment> m_met;
    Moment m_now;
};

/// The nearest moment after or before `from` at which one is met. Forwards, it plays on past the recording for up to
/// `beyond` frames. Leaves the timeline's cursor anywhere.
[[nodiscard]] std::optional<Moment> findBreak(Timeline& timeline, const std::vector<Breakpoint>& breakpoints,
                                              Moment from, bool forwards, int beyond, const Cancelled& cancelled);

} // namespace carom
