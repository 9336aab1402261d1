#include "simulation/random.h"
#include "tests/support/driver.h"
#include "widgets/canvas/handles.h"
#include "widgets/controls/valueedit.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/outline.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMimeData>

using namespace carom;
using namespace carom::testing;

namespace {

Vec2 handle(Driver& app, Handle::Role role)
{
    for (const Handle& each : handlesOf(app.bench.canvas->context(), 1 / app.bench.canvas->camera().zoom)) {
        if (each.role == role)
            return each.at;
    }
    throw std::runtime_error("no such handle");
}

class LevelEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGameBreaksBricksWithNoXmlTyped()
    {
        Driver app;
        app.click("New game");
        app.place("Paddle", {400, 550});
        app.place("Ball", {400, 300});
        app.place("Bricks", {290, 120});
        for (const auto& [role, by] :
             {std::pair(Handle::Role::Columns, Vec2{120, 0}), std::pair(Handle::Role::Rows, Vec2{0, 24})})
            app.drag(handle(app, role), handle(app, role) + by);
        QCOMPARE(app.editor.program()->objectCount(), 2 + 10 * 4);
        QCOMPARE(app.problems(), "");

        app.press("F5");
        QTRY_VERIFY(std::ranges::count(app.player.world().bodies, false, &Body::alive) > 0);
        app.press("F5");
        app.willAnswer(app.folder.path("mine"));
        app.press("Ctrl+S");
        CAROM_VERIFY_HAS(qt(app.folder.read("mine.xml")), R"(
        <collision class="ball">
          <die />
        </collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows>
        <show object="paddle" />
)");
    }

    void everyPieceWorksBesideTheOthers()
    {
        for (const char* button : {"New game", "New game for XMLGameEngine"}) {
            Driver app;
            app.click(button);
            for (const char* piece : {"Score", "Gun", "Bricks", "Wall", "Hazard", "Ball", "Paddle"})
                app.place(piece, {400, 300});
            QCOMPARE(app.problems(), "");
            QCOMPARE(app.editor.diagnostics().empty(), QString(button).endsWith("Engine"));
            QCOMPARE(qt(app.text()).count("<inc variable=\"score.points\" />"), 2);
        }
    }

    void eachGestureChangesOnlyItsOwnLinesAsOneStep()
    {
        Driver app(handmade());
        const auto by = [&](const char* name, Vec2 offset, Qt::KeyboardModifiers keys = Qt::AltModifier) {
            app.drag(app.centreOf(name), app.centreOf(name) + offset, keys);
        };
        const auto pull = [&](const char* name, Handle::Role role, Vec2 offset) {
            app.select(name);
            app.drag(handle(app, role), handle(app, role) + offset);
        };
        const auto with = [&](const char* name, const QString& keys) {
            app.select(name);
            app.press(keys);
        };
        const std::vector<std::pair<std::function<void()>, QStringList>> gestures{
            {[&] { by("paddle", {-12, 0}); }, {"+<x>window.right - margin - paddle.width - 12</x>"}},
            {[&] { by("paddle", {-6, -40}, Qt::ShiftModifier | Qt::AltModifier); }, {"+<y>380 <!-- low --></y>"}},
            {[&] { by("ball", {15, 0}); }, {R"(+<x><random min="215" max="235"/></x>)"}},
            {[&] { with("paddle", "Up"); }, {"+<y>419 <!-- low --></y>"}},
            {[&] { with("wall.1.1", "Shift+Right"); }, {"+<position><x>margin + 16</x><y>margin * 2</y></position>"}},
            {[&] { pull("paddle", Handle::Role::Size, {10, 5}); },
             {"+<width>margin*4 + 10</width>", "+<height>25</height>"}},
            {[&] { pull("ball", Handle::Role::Size, {8, 8}); },
             {"+<sprite><circle><radius>ball.radius + 4</radius></circle></sprite>"}},
            {[&] { pull("ball", Handle::Role::Velocity, {24, 0}); }, {"+<x>5</x>"}},
            {[&] { pull("wall.1.1", Handle::Role::Rows, {0, 50}); }, {"+<rows>3</rows>"}},
            {[&] { pull("wall.1.1", Handle::Role::Padding, {-9, 0}); }, {"+<padding><x>7</x><y>10</y></padding>"}},
            {[&] { by("posts.2", {0, 25}); }, {"+<member><position><x>480</x><y>margin + 225</y></position></member>"}},
            {[&] {
                 app.drag({390, 220}, {630, 280});
                 by("posts.2", {0, 25});
             },
             {"+<position><y>margin + 225</y></position>"}},
            {[&] { by("posts.3", {-200, 0}, Qt::ControlModifier | Qt::AltModifier); },
             {"+<member><position><x>360</x></position></member>"}},
            {[&] {
                 with("paddle", "Ctrl+L Ctrl+L");
                 app.command("Align left");
             },
             {"+<x>window.right - margin - paddle.width - 490</x>"}},
            {[&] { with("paddle", "Ctrl+End Ctrl+Home"); }, {}}};
        for (const auto& [gesture, added] : gestures) {
            app.press("Esc");
            gesture();
            const QStringList changed = changedLines(handmade(), app.text());
            QCOMPARE(changed.filter(QRegularExpression("^\\+")).join(' '), added.join(' '));
            QVERIFY(app.text() != handmade() && changed.size() <= 2 * added.size());
            QCOMPARE(app.undoSteps(), 1);
            app.press("Ctrl+Z");
            QCOMPARE(qt(app.text()), qt(handmade()));
        }
        by("paddle", {-12, 0});
        by("paddle", {-8, 0});
        CAROM_VERIFY_HAS(qt(app.text()), "paddle.width - 20<");
        by("paddle", {20, 0});
        QCOMPARE(qt(app.text()), qt(handmade()));
    }

    void fiveHundredRandomGesturesUndoToTheSameBytes()
    {
        Driver app(handmade(), {1100, 700});
        app.window.setUpdatesEnabled(false); // without a graphics card, painting would take most of the time
        app.press("Ctrl+0");
        Random random(5);
        const auto inView = [&](Vec2 at) { return app.bench.canvas->camera().visible().grown(-10).nearest(at); };
        const auto anywhere = [&] { return inView({random.between(10, 630), random.between(10, 470)}); };
        const auto onSomething = [&] {
            const std::vector<Body>& bodies = app.player.world().bodies;
            const Vec2 at = bodies.empty() ? anywhere() : bodies[random.below(bodies.size())].position + Vec2{3, 3};
            return inView(at);
        };
        const QStringList keys{"Left",   "Shift+Down",   "Ctrl+D",    "Del",         "Del",
                               "Ctrl+G", "Ctrl+Shift+G", "Ctrl+Home", "Ctrl+PgDown", "Ctrl+X Ctrl+V",
                               "Ctrl+Z", "Ctrl+Y",       "F10"};
        for (int gesture = 0; gesture < 500; ++gesture) {
            const std::string before = app.text();
            const int kind = random.below(10);
            if (kind < 3) {
                app.drag(onSomething(), anywhere(),
                         std::array{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier,
                                    Qt::ControlModifier}[random.below(4)]);
            } else if (const std::vector<Handle> handles
                       = handlesOf(app.bench.canvas->context(), 1 / app.bench.canvas->camera().zoom);
                       kind < 5 && !handles.empty()) {
                const Vec2 from = inView(handles[random.below(handles.size())].at);
                app.drag(from, from + Vec2{random.between(-30, 30), random.between(-30, 30)});
            } else if (kind == 5) {
                app.drag(onSomething(), onSomething(), {}, Qt::RightButton);
            } else if (kind == 6) {
                app.place(QStringList{"Ball", "Wall", "Gun", "Score"}[random.below(4)], anywhere());
            } else {
                app.click(onSomething());
                app.press(keys[random.below(keys.size())]);
            }
            QVERIFY2(app.editor.isPlayable(), qPrintable(app.problems() + changedLines(before, app.text()).join('\n')));
        }
        QVERIFY(app.undoSteps() > 200);
        while (app.undoSteps() > 0)
            app.press("Ctrl+Z");
        QCOMPARE(qt(app.text()), qt(handmade()));
        QVERIFY(!app.window.isWindowModified());
    }

    void undoOrEscapeCancelsADragCleanly()
    {
        Driver app(handmade());
        app.select("ball");
        app.press("Up");
        const std::string before = app.text();
        for (const char* keys : {"Esc", "Ctrl+Z"}) {
            app.beginDrag(app.centreOf("paddle"), {300, 350});
            QVERIFY(app.text() != before);
            app.press(keys);
            app.endDrag();
            QCOMPARE(qt(app.text()), qt(before));
            QCOMPARE(app.undoSteps(), 1);
        }
    }

    void inspectorEditsUndoInOrderWhereverTheFocusIs()
    {
        for (const bool onCanvas : {false, true}) {
            Driver app(handmade());
            app.select("paddle");
            app.fill("height", "margin / 2");
            const std::string afterFirst = app.text();

            QCOMPARE(static_cast<ValueEdit*>(app.control("height"))->result(), "= 15");
            app.fill("velocity/x", "1 to 3");
            CAROM_VERIFY_HAS(qt(app.text()), R"(<velocity><x><random min="1" max="3" /></x>)");
            if (onCanvas)
                app.click(Vec2{20, 400});
            app.press("Ctrl+Z");
            QCOMPARE(qt(app.text()), qt(afterFirst));
            app.press("Ctrl+Z");
            QCOMPARE(qt(app.text()), qt(handmade()));
        }
    }

    void theInspectorEditsManyAtOnceCompletesAndScrubs()
    {
        Driver app(handmade());
        app.select("paddle");
        app.click(app.centreOf("ball"), Qt::ShiftModifier);
        QCOMPARE(static_cast<ValueEdit*>(app.control("position/y"))->placeholderText(), "mixed");
        app.click("position/y");
        app.type("2 * mar");
        app.press("Down Return Return");
        QCOMPARE(std::pair(app.body("paddle").position.y, app.body("ball").position.y), std::pair(60.0, 60.0));
        QWidget* field = app.control("position/y");
        app.dragWidget(field->parentWidget(), field->geometry().topLeft() + QPoint(-7, 10), {30, 0});
        QCOMPARE(qt(app.text()).count("2 * margin + 10"), 2);
        QCOMPARE(app.undoSteps(), 2);

        app.select("paddle");
        app.click("height");
        app.press("Shift+Down Shift+Down Shift+Down");
        QVERIFY(app.editor.isPlayable() && app.body("paddle").size.y == 0);
    }

    void playingTakesTheKeysAndNeverModifiesTheDocument()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("F5 Del Space Ctrl+D");
        app.hold(Qt::Key_Left, true);
        app.waitFrames(10);
        app.hold(Qt::Key_Left, false);
        app.press("F5");
        QVERIFY(app.body("paddle").position.x <= 430 && app.body("dart").alive);
        QVERIFY(!app.window.isWindowModified() && app.text() == handmade());
    }

    void renamingUpdatesEveryReferenceInOneStep()
    {
        Driver app(handmade());
        for (const auto& [old, name] :
             {std::pair("paddle", "bat1"), std::pair("wall.1.1", "bricks"), std::pair("dart", "arrow")}) {
            app.select(old);
            app.press("F2");
            app.type(name);
            app.press("Return");
            QCOMPARE(app.selected(), {name});
        }
        QCOMPARE(app.undoSteps(), 3);
        QCOMPARE(app.problems(), "");
        QVERIFY(!qt(app.text())
                     .contains(QRegularExpression("paddle|wall|dart", QRegularExpression::CaseInsensitiveOption)));
        app.fill("object@name", "ball");
        CAROM_VERIFY_HAS(app.notices(), "'ball' is taken");
    }

    void deletingSaysWhatElseWent()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("Del");
        CAROM_VERIFY_HAS(app.notices(), "1 condition, 2 expressions, 3 keys and 2 rules");
        QCOMPARE(app.undoSteps(), 1);
        app.click("Undo");
        QCOMPARE(qt(app.text()), qt(handmade()));
    }

    void aCellOrAnInheritedValueChangesWhatItSays()
    {
        Driver app(handmade());
        const World before = app.player.world();
        const auto changed = [&] {
            QStringList names;
            for (ObjectId id = 0; id < app.player.program().objectCount(); ++id) {
                if (app.player.world().bodies[id] != before.bodies[id])
                    names << qt(app.player.program().nameOf(id));
            }
            return names;
        };
        app.select("wall.2.1");
        QCOMPARE(static_cast<Chip*>(app.control("split grid"))->caption(), "Split it, to edit only wall.2.1");
        app.click("split grid");
        QCOMPARE(changed(), QStringList());
        app.click("add sprite");
        app.fill("height", "12");
        app.select("posts.2");
        QCOMPARE(static_cast<ValueEdit*>(app.control("position/y"))->placeholderText(), "margin + 200 (the group's)");
        app.fill("position/y", "333");
        QCOMPARE(changed(), QStringList({"wall.2.1", "posts.2"}));
        app.fill("position/y", "");
        QCOMPARE(changed(), {"wall.2.1"});
    }

    void snappingCyclingAndLocking()
    {
        Driver app(handmade());
        app.drag(app.centreOf("posts.1"), app.centreOf("posts.1") + Vec2{83, 2}, {});
        QCOMPARE(app.body("posts.1").position, app.body("posts.2").position);
        app.select("posts.2");
        app.click(app.centreOf("posts.2"));
        QCOMPARE(app.selected(), {"posts.1"});
        app.press("Ctrl+'");
        app.drag(app.centreOf("posts.1"), app.centreOf("posts.1") + Vec2{-101, 93}, {});
        QCOMPARE(app.body("posts.1").position, Vec2(384, 320));
        app.press("Ctrl+L");
        app.select("posts.1");
        QCOMPARE(app.selected(), QStringList());
    }

    void toolsDrawAndTheClipboardAndFilesBringMore()
    {
        Driver app(handmade());
        const QAbstractItemModelTester tester(app.bench.outline->model());
        app.press("R");
        app.drag({50, 300}, {90, 330});
        app.press("C");
        app.drag({100, 300}, {130, 320});
        app.press("L");
        for (const Vec2 point : {Vec2{50, 400}, Vec2{80, 360}, Vec2{120, 400}})
            app.click(point, Qt::AltModifier);
        app.press("Return T");
        app.click(Vec2{300, 400});
        app.type("a <b> & c");
        app.press("Return");
        QCOMPARE(std::tuple(app.body("box").size, app.body("circle").size, app.body("drawing").size),
                 std::tuple(Vec2{40, 30}, Vec2{30, 30}, Vec2{72, 42}));
        CAROM_VERIFY_HAS(qt(app.text()), "<content>a &lt;b> &amp; c</content>");

        app.select("box");
        app.press("Ctrl+C Ctrl+V");
        QVERIFY(QApplication::clipboard()->text().startsWith("<object name=\"box\">"));
        QCOMPARE(app.body("box2").position - app.body("box").position, Vec2(16, 16));

        QImage picture(12, 8, QImage::Format_RGB32);
        picture.fill(Qt::green);
        QVERIFY(picture.save(app.folder.path("grün 1.png")));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(app.folder.path("grün 1.png"))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(app.bench.canvas, &enter);
        QApplication::sendEvent(app.bench.canvas, &drop);
        CAROM_VERIFY_HAS(qt(app.text()), "<path>grün 1.png</path>");
        QCOMPARE(app.problems(), "");
    }

    void thePredictedPathFollowsADrag()
    {
        Driver app(handmade());
        app.beginDrag(app.centreOf("ball"), {500, 350});
        app.settle();
        const Path path = app.bench.canvas->forecaster().paths().at(0);
        app.endDrag();
        CAROM_VERIFY_NEAR(path.points.front().at, app.centreOf("ball"));
        const Body future = Play(app.text()).frames(300)["ball"];
        CAROM_VERIFY_NEAR(path.points.back().at, future.position + future.size / 2);
        QVERIFY(!path.hits.empty());
    }

    void anyCommandCanBeFoundByName()
    {
        Driver app(handmade());
        app.press("Ctrl+Shift+P");
        app.type("exact phys");
        app.press("Return");
        QCOMPARE(changedLines(handmade(), app.text()), {"+<physics>exact</physics>"});
        QCOMPARE(static_cast<Chip*>(app.control("portability"))->caption(), "Needs Carom: 1 place");
        app.press("Ctrl+Z");
        QCOMPARE(static_cast<Chip*>(app.control("portability"))->caption(), "Runs in XMLGameEngine");
    }
};

CAROM_SUITE(LevelEditingTest)

} // namespace

#include "tst_level_editing.moc"
