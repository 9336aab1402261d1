#pragma once

#include "simulation/observer.h"
#include "simulation/world.h"

namespace carom {

class HitFinder;
class PairLedger;

/// Plays a World forward. The same program, world and keys give the same bits, whenever the simulation was made.
class Simulation {
public:
    using FinderFactory = std::function<std::unique_ptr<HitFinder>(LiveWorld&, const PairLedger&)>;

    /// `program` must outlive it. Tests pass `makeFinder` to stand a plain all-pairs search in for the real one.
    Simulation(const Program& program, World world, const FinderFactory& makeFinder = {});
    ~Simulation();
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;

    /// Plays one frame, unless the world has halted.
    void step(std::span<const KeyEvent> keys = {}, Observer* observer = nullptr);

    const World& world() const;
    /// Between objects, in all steps so far.
    std::int64_t hitCount() const;

private:
    class Frame;
    std::unique_ptr<Frame> m_frame;
};

} // namespace carom
