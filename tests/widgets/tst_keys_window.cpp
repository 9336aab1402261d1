#include "tests/support/driver.h"
#include "widgets/core/keylayout.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/xmlview.h"

#include <QTabWidget>

using namespace carom;
using namespace carom::testing;

namespace {

/// As X11 numbers them, and by what a US keyboard has there.
enum Place : std::uint8_t {
    One = 10,
    Two = 11,
    Four = 13,
    Seven = 16,
    Zero = 19,
    Minus = 20,
    Q = 24,
    W = 25,
    R = 27,
    Y = 29,
    LeftBracket = 34,
    RightBracket = 35,
    A = 38,
    S = 39,
    D = 40,
    Semicolon = 47,
    Grave = 49,
    Z = 52,
    M = 58,
    Comma = 59,
    Slash = 61
};

/// Qt's code for a character is that of its capital.
void strike(Place place, char16_t label, Qt::KeyboardModifiers keys = {})
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, QChar(label).toUpper().unicode(), keys, place, 0, 0, QString(QChar(label)));
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(QApplication::focusWidget(), &event);
    }
}

class KeysWindowTest : public QObject {
    Q_OBJECT

private slots:
    void lettersGoByLatinLabelAndDigitsByPlace_data()
    {
        QTest::addColumn<int>("place");
        QTest::addColumn<int>("code");
        QTest::addColumn<bool>("shift");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* layout, int place, int code, const char* name, bool shift = false) {
            QTest::addRow("%s %d%s", layout, place, shift ? " with Shift" : "") << place << code << shift << name;
        };
        row("US", W, 'W', "w");
        row("US", Two, '@', "num2", true);
        row("US", Grave, '`', "~");
        row("US", Grave, '~', "~", true);
        row("US", Slash, '?', "/", true);
        row("US", 65, Qt::Key_Space, "space");
        row("US", 66, Qt::Key_CapsLock, "unknown");
        row("Russian", W, u'Ц', "w");
        row("Russian", A, u'Ф', "a", true);
        row("Russian", LeftBracket, u'Х', "[");
        row("Russian", Four, ';', "num4", true);
        row("Greek", Q, ';', "q");
        row("Greek", Q, ':', "q", true);
        row("Greek", W, u'Σ', "w");
        row("Greek", S, u'Σ', "s");
        row("Greek", Semicolon, Qt::Key_Dead_Acute, ";");
        row("Hebrew", W, '\'', "w");
        row("Arabic", D, ']', "d", true);
        row("French", Q, 'A', "a");
        row("French", Semicolon, 'M', "m");
        row("French", M, ',', ",");
        row("French", M, '?', ",", true);
        row("French", One, '&', "num1");
        row("French", One, '1', "num1", true);
        row("French", Two, u'É', "num2");
        row("French", Minus, ')', "-");
        row("German", Y, 'Z', "z");
        row("German", Two, '"', "num2", true);
        row("German", Seven, '/', "num7", true);
        row("German", Zero, '=', "num0", true);
        row("German", RightBracket, '*', "]", true);
        row("German", Comma, ';', ",", true);
        row("German", Slash, '-', "-");
        row("German", Slash, '_', "-", true);
        row("Dvorak", Comma, 'W', "w");
        row("Dvorak", W, ',', ",");
        row("no place", 0, '!', "num1", true);
    }

    void lettersGoByLatinLabelAndDigitsByPlace()
    {
        QFETCH(int, place);
        QFETCH(int, code);
        QFETCH(bool, shift);
        const QKeyEvent event(QEvent::KeyPress, code, shift ? Qt::ShiftModifier : Qt::NoModifier, place, 0, 0);
        QTEST(qt(keyNames[gameKeyOf(event)]), "name");
    }

    void aRepeatIsNoNewPress_data()
    {
        QTest::addColumn<QString>("events"); // after a first press: down or up, and when
        QTest::addColumn<QString>("changes");
        QTest::newRow("with releases") << "u500 d500 u540 d540" << "";
        QTest::newRow("without releases") << "d500 d540" << "";
        QTest::newRow("and then let go") << "u500 d500 u520" << "u";
        QTest::newRow("a quick second press") << "u500 d501" << "ud";
    }

    void aRepeatIsNoNewPress()
    {
        QFETCH(QString, events);
        Keyboard keyboard;
        const auto send = [&](const QString& each) {
            QKeyEvent event(each[0] == 'd' ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_W, {}, W, 0, 0);
            event.setTimestamp(each.mid(1).toULong());
            keyboard.handle(event, true);
        };
        send("d1");
        QCOMPARE(keyboard.takeChanges({}).size(), 1);
        std::ranges::for_each(events.split(' '), send);
        QString changes;
        for (const KeyEvent change : keyboard.takeChanges(std::bitset<keyCount>().set(*keyNamed("w"))))
            changes += change.down ? 'd' : 'u';
        QTEST(changes, "changes");
    }

    void shortcutsWorkOnOtherLayoutsAndTypingStaysAsItIs()
    {
        Driver app(handmade());
        app.select("paddle");
        strike(D, u'в', Qt::ControlModifier);
        QCOMPARE(app.undoSteps(), 1);
        strike(S, u'σ', Qt::ControlModifier);
        QVERIFY(app.folder.read("game.xml") == app.text() && app.text() != handmade());
        strike(Z, u'я', Qt::ControlModifier);
        QCOMPARE(qt(app.text()), qt(handmade()));
        strike(R, u'к');
        QVERIFY(app.window.findChild<QAction*>("Draw a rectangle")->isChecked());

        strike(Four, u'\'', Qt::ControlModifier);
        QCOMPARE(app.bench.tabs->currentWidget(), app.bench.xml);
        strike(A, u'ф', Qt::ControlModifier);
        strike(R, u'к');
        QCOMPARE(qt(app.text()), "к");
    }

    void theGameGetsKeysWhileAFloatingPanelHasThem()
    {
        Driver app(Game{.things
                        = {{.name = "a", .at = {20, 100}, .actions = action("go", "<move direction='right'>1</move>")}},
                        .inputs = drive("d", "a", "go")}
                       .xml());
        app.select("a");
        app.undock(*app.bench.inspector);
        app.click("position/x");
        app.press("F5");
        QTRY_VERIFY(app.bench.canvas->hasFocus());
        app.activate(*app.bench.inspector);
        app.bench.inspector->setFocus();
        app.hold(Qt::Key_D, true);
        app.waitFrames(2);
        QVERIFY(app.body("a").position.x > 20);
    }
};

CAROM_SUITE(KeysWindowTest)

} // namespace

#include "tst_keys_window.moc"
