#pragma once

#include "editing/presets.h"
#include "widgets/canvas/snapper.h"

namespace carom {

/// Adds an object to the state being edited, and selects it.
void addObject(ToolContext& context, const QString& label, const std::string& xml);
void addPiece(ToolContext& context, const editing::Preset& piece, std::optional<Vec2> centre);
/// The path is written relative to the game, if the game has been saved.
void addImage(ToolContext& context, const QString& file, Vec2 centre);

/// Drags out a rectangle or a circle; a click makes one of the usual size.
class ShapeTool final : public Tool {
public:
    ShapeTool(ToolContext& context, bool round) : Tool(context), m_round(round) {}

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

private:
    bool m_round;
};

/// Puts something wherever the pointer is released.
class StampTool final : public Tool {
public:
    StampTool(ToolContext& context, QString hint, Vec2 size, std::function<void(Vec2)> stamp);

    QString hint() const override { return m_hint; }
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    Qt::CursorShape hover(const Pointer& pointer) override;
    bool confirm() override;
    void paint(Marker& marker) const override;

private:
    QString m_hint;
    Box m_box; // around the origin
    std::function<void(Vec2)> m_stamp;
    Snapper m_snapper;
    std::optional<Vec2> m_centre;
};

/// Draws a line sprite, point by point.
class LineTool final : public Tool {
public:
    explicit LineTool(ToolContext& context) : Tool(context), m_snapper(context) {}

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    Qt::CursorShape hover(const Pointer& pointer) override;
    bool confirm() override;
    void paint(Marker& marker) const override;

private:
    Snapper m_snapper;
    std::vector<Vec2> m_points;
    Vec2 m_next;
};

} // namespace carom
