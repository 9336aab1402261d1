#pragma once

#include "widgets/core/editor.h"
#include "widgets/core/player.h"
#include "widgets/render/marker.h"

namespace carom {

/// The mouse, in the game's coordinates.
struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers keys;
    double pixel = 1; // how much of the game one pixel of the screen covers

    bool holds(Qt::KeyboardModifier key) const { return keys.testFlag(key); }
};

struct SnapSettings {
    bool toGrid = false;
    bool toGuides = true;
    int gridStep = 16;
};

/// What every tool works on.
struct ToolContext {
    Editor& editor;
    Player& player;
    SnapSettings snap;
    /// Goes back to selecting, once a tool has made something.
    std::function<void()> finishTool;
};

/// One press of the button, until it is released. A gesture that is cancelled is simply destroyed.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Not called until the pointer has clearly moved.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void drop(const Pointer& /*pointer*/) {}
    /// Released without a drag.
    virtual void click(const Pointer& /*pointer*/) {}
    virtual void paint(Marker& /*marker*/) const {}
};

/// Turns the mouse into edits. It knows nothing of OpenGL or of widgets.
class Tool {
public:
    explicit Tool(ToolContext& context) : m_context(context) {}
    virtual ~Tool() = default;

    virtual QString hint() const = 0;
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// Returns the cursor to show.
    virtual Qt::CursorShape hover(const Pointer& /*pointer*/) { return Qt::CrossCursor; }
    /// A double click or Enter. False if the tool has no use for it.
    virtual bool confirm() { return false; }
    virtual void paint(Marker& /*marker*/) const {}

protected:
    ToolContext& context() const { return m_context; }

private:
    ToolContext& m_context;
};

} // namespace carom
