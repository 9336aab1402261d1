#include "geometry/bitmap.h"
#include "geometry/detector.h"
#include "geometry/pixels.h"
#include "simulation/physics.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace carom;
using namespace carom::testing;

namespace {

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void classicContacts_data()
    {
        QTest::addColumn<Mover>("a");
        QTest::addColumn<Shape>("b");
        QTest::addColumn<std::optional<double>>("time");
        QTest::addColumn<Side>("side");
        const auto row = [](const char* name, const Mover& a, const Shape& b, std::optional<double> time,
                            Side side = Side::Left) { QTest::newRow(name) << a << b << time << side; };
        const Shape wall{{20, 0}, {10, 10}};
        const auto square = [](double x, double y) { return Shape{{x, y}, {10, 10}}; };
        const auto round = [](double x, double y) { return Shape{{x, y}, {10, 10}, true}; };
        row("head on", {square(0, 0), {20, 0}}, wall, 0.5);
        row("from below", {square(20, 30), {0, -40}}, wall, 0.5, Side::Bottom);
        row("falls short", {square(0, 0), {9, 0}}, wall, {});
        row("touching and closing", {square(10, 0), {1, 0}}, wall, 0);
        row("touching and parting", {square(10, 0), {-1, 0}}, wall, {});
        row("sliding along a side", {square(0, -10), {50, 0}}, wall, {});
        row("a swept corner is a side", {square(0, -20), {20, 20}}, wall, 0.5);
        row("an overlapped corner is the top", {square(12, -8), {}}, wall, 0, Side::Top);
        row("a circle clips the corner", {round(1, -8), {20, 0}}, wall, 0.5);
        row("a circle misses the corner", {round(1, -9), {10, -5}}, wall, {});
        row("the circle is second", {square(0, 0), {20, 0}}, round(20, 0), 0.5);
        row("a centre inside leaves by the nearest side", {round(24, 1), {}}, wall, 0, Side::Right);
    }
    void classicContacts()
    {
        QFETCH(Mover, a);
        QFETCH(Shape, b);
        QFETCH(std::optional<double>, time);
        QFETCH(Side, side);
        const auto contact = firstContact(a, {b, {}}, 1, classicPhysics.geometry);
        QCOMPARE(contact.has_value(), time.has_value());
        QVERIFY(!contact || (contact->time == time && contact->side == side));
    }

    void aContactHasPointNormalAndDepth()
    {
        const Contact corner
            = firstContact({{{1, -8}, {10, 10}, true}, {20, 0}}, {{{20, 0}, {10, 10}}, {}}, 1, {}).value_or(Contact());
        CAROM_VERIFY_NEAR(corner.point, {20, 0});
        CAROM_VERIFY_NEAR(corner.normal, {-0.8, -0.6});
        const Contact inside = overlap({{13, 2}, {10, 6}}, {{20, 0}, {10, 10}}, {}).value_or(Contact());
        CAROM_VERIFY_NEAR(inside.point, {20, 5});
        CAROM_VERIFY_NEAR(inside.normal, {-1, 0});
        QCOMPARE(inside.depth, 3);
    }

    void halvesOfALineRoundTowardsItsEnd()
    {
        const Bitmap there = drawStrokes(std::vector<Stroke>{{0, 0, 2, 1, 1, ~0U}});
        const Bitmap back = drawStrokes(std::vector<Stroke>{{2, 1, 0, 0, 1, ~0U}});
        QCOMPARE(std::pair(there.width, there.height), std::pair(3, 2));
        QVERIFY(there.isSolid(1, 1) && !there.isSolid(1, 0));
        QVERIFY(back.isSolid(1, 0) && !back.isSolid(1, 1));
    }

    void aThickLineIsASquareAtEachPoint()
    {
        QVERIFY(rc::check([] {
            Stroke line{anyOf(0, 20), anyOf(0, 20), anyOf(0, 20), anyOf(0, 20), 1, ~0U};
            const Bitmap thin = drawStrokes(std::vector{line});
            line.thickness = anyOf(2, 6);
            const Bitmap thick = drawStrokes(std::vector{line});
            for (int at = 0; at < thick.width * thick.height; ++at) {
                bool covered = false;
                for (int back = 0; back < line.thickness * line.thickness; ++back)
                    covered = covered
                        || thin.isSolid(at % thick.width - back % line.thickness,
                                        at / thick.width - back / line.thickness);
                RC_ASSERT(thick.isSolid(at % thick.width, at / thick.width) == covered);
            }
        }));
    }

    void aPixelNormalIsWithinTenDegreesOfTheSlope()
    {
        QVERIFY(rc::check([] {
            const int rise = anyOf(0, 260);
            const Bitmap drawn = drawStrokes(std::vector<Stroke>{{0, 0, 150, rise, anyOf(1, 5), ~0U}});
            const Shape slope{
                {}, {static_cast<double>(drawn.width), static_cast<double>(drawn.height)}, false, true, &drawn};
            const double size = anyBetween(4, 20);
            const Mover falling{{{anyBetween(50, 90), -30}, {size, size}, oneIn(2)}, {0, 400}};
            Contact contact = firstContact(falling, {slope, {}}, 1, exactPhysics.geometry).value_or(Contact());
            refinePixelContact(contact, falling.after(contact.time), slope, exactPhysics.geometry);
            const Vec2 truth{static_cast<double>(rise), -150};
            RC_ASSERT(std::acos(std::min(dot(contact.normal, truth) / length(truth), 1.0)) * 180 / std::numbers::pi
                      <= 10);
        }));
    }

    void aHugeSpeedDoesNotHangThePixelWalk()
    {
        const Bitmap drawn = drawStrokes(std::vector<Stroke>{{0, 0, 0, 40, 2, ~0U}});
        const Mover wall{{{100, 0}, {2, 42}, false, true, &drawn}, {}};
        QVERIFY(firstContact({{{0, 10}, {10, 10}}, {1e12, 0}}, wall, 1, {}));
        QVERIFY(!firstContact({{{0, 50}, {10, 10}}, {1e300, 0}}, wall, 1, {}));
    }
};

CAROM_SUITE(GeometryTest)

} // namespace

#include "tst_geometry.moc"
