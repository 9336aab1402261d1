#pragma once

#include "widgets/canvas/tool.h"

namespace carom {

/// Picks, moves and clones pieces, and drags their handles.
class SelectTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    Qt::CursorShape hover(const Pointer& pointer) override;
    void paint(Marker& marker) const override;

private:
    ObjectId grabbedAmong(const std::vector<ObjectId>& stack, const Pointer& pointer) const;

    std::optional<Box> m_hovered;
    QString m_handleHint;
    std::optional<Vec2> m_lastClick;
};

/// Moves the selection's start by that much, as one undo step.
void nudge(Editor& editor, Vec2 by);

} // namespace carom
