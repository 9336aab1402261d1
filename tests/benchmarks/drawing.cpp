#include "tests/benchmarks/parts.h"
#include "tests/support/gamekit.h"
#include "widgets/render/viewport.h"

#include <QOpenGLContext>
#include <QPainter>

namespace carom::bench {
namespace {

/// The game's own viewport, which can also draw its sprites with QPainter.
class Easel final : public Viewport {
public:
    explicit Easel(const std::string& xml)
        : Viewport([this] { return Scene{*m_program, m_world}; }, true), m_program(testing::compiled(xml)),
          m_world(startingWorld(*m_program))
    {
        resize(900, 900);
        show();
        require(QTest::qWaitForWindowExposed(this) && isValid(), "there is no OpenGL window");
    }

    Trial byCarom()
    {
        return untilFinished([this] { paintGL(); });
    }
    Trial byPainter()
    {
        return untilFinished([this] { paintWithPainter(); });
    }

private:
    Trial untilFinished(const Work& paint)
    {
        return timed(
            [this, paint] {
                makeCurrent();
                paint();
                context()->functions()->glFinish();
            },
            Clock::Wall);
    }

    void paintWithPainter()
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.setPen(Qt::NoPen);
        for (ObjectId id = 0; id < m_program->objectCount(); ++id) {
            const Body& body = m_world.bodies[id];
            const Sprite& sprite = *m_program->objects[id].sprite;
            const QRectF place = camera().toView(Box{body.position, body.position + body.size});
            if (sprite.kind == Sprite::Kind::Circle) {
                painter.setBrush(QColor::fromRgba(sprite.color));
                painter.drawEllipse(place);
            } else {
                painter.fillRect(place, QColor::fromRgba(sprite.color));
            }
        }
    }

    std::shared_ptr<const Program> m_program;
    World m_world;
};

} // namespace

void drawSprites(Report& report)
{
    report.heading("Drawing in 900 x 900 pixels");
    for (const auto& [name, scene] : {std::pair("rectangles", &level), std::pair("circles", &swarm)}) {
        Easel easel(scene(10'000));
        const auto times = bestOf(15, {easel.byPainter(), easel.byCarom()});
        report.ratio(fmt::format("10,000 {}: QPainter / Carom", name), times[0], times[1], atLeast(2.5));
    }
    for (const auto& [name, scene] : {std::pair("rectangles", &level), std::pair("texts", &texts)}) {
        Easel few(scene(1'000));
        Easel many(scene(10'000));
        const auto times = bestOf(15, {few.byCarom(), many.byCarom()});
        report.ratio(fmt::format("{}: 10,000 / 1,000", name), times[1], times[0], atMost(15));
        report.ratio(fmt::format("{}: their draw calls", name), many.drawCalls(), few.drawCalls(), atMost(1), "calls");
    }
}

} // namespace carom::bench
