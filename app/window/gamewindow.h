#pragma once

#include "simulation/simulation.h"
#include "widgets/core/frameclock.h"
#include "widgets/core/keyboard.h"
#include "widgets/render/viewport.h"

namespace carom {

/// A game by itself, as its players see it. It closes if the run halts.
class GameWindow : public Viewport {
    Q_OBJECT

public:
    GameWindow(std::shared_ptr<const Program> program, World start);

    const World& world() const { return m_simulation.world(); }

protected:
    bool event(QEvent* event) override;

private:
    std::shared_ptr<const Program> m_program;
    Simulation m_simulation;
    Keyboard m_keyboard;
    FrameClock m_clock;
};

} // namespace carom
