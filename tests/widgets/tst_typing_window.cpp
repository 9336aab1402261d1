#include "tests/support/driver.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/outline.h"
#include "widgets/panels/xmlview.h"

#include <QClipboard>
#include <QDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QTimer>

using namespace carom;
using namespace carom::testing;

namespace {

/// Leaves "zq" half typed, as part of a name.
void beginTyping(Driver& app, const QString& where, bool floating)
{
    app.select("paddle");
    if (where == "states")
        app.press("Ctrl+3");
    else if (floating)
        app.undock(where == "outline" ? *static_cast<QWidget*>(app.bench.outline) : *app.bench.inspector);
    if (where == "outline") {
        app.activate(*app.bench.outline);
        app.bench.outline->edit(app.bench.outline->currentIndex());
    } else if (where == "completing") {
        app.click("position/y");
        app.press("Ctrl+A");
        app.type("zq + win");
        return;
    } else {
        app.click(where == "states" ? "state@name" : "object@name");
    }
    app.press("End");
    app.type("zq");
}

/// Null for no owner at all.
QMimeData* contents(const QString& kind)
{
    if (kind == "nothing")
        return nullptr;
    auto* data = new QMimeData;
    if (kind == "an image")
        data->setImageData(QImage(4, 4, QImage::Format_Mono));
    else if (kind == "empty text")
        data->setText({});
    else if (kind == "no files")
        data->setUrls({});
    else if (kind == "unknown bytes")
        data->setData("application/x-other", "\xFF\x01");
    return data;
}

class TypingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsTypedCountsBeforeAnyCommand_data()
    {
        QTest::addColumn<QString>("where");
        QTest::addColumn<bool>("floating");
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"Ctrl+S", "Ctrl+Q", "F5"}) {
            for (const char* where : {"inspector", "completing", "outline"}) {
                QTest::addRow("%s, %s", where, keys) << where << false << keys;
                QTest::addRow("floating %s, %s", where, keys) << where << true << keys;
            }
            QTest::addRow("states, %s", keys) << "states" << false << keys;
        }
        for (const char* keys : {"Ctrl+Shift+S", "Ctrl+E", "Ctrl+N", "Ctrl+O", "F8", "close"})
            QTest::addRow("floating inspector, %s", keys) << "inspector" << true << keys;
    }

    void whatIsTypedCountsBeforeAnyCommand()
    {
        QFETCH(QString, where);
        QFETCH(bool, floating);
        QFETCH(QString, keys);
        Driver app(handmade());
        beginTyping(app, where, floating);
        QCOMPARE(qt(app.text()), qt(handmade()));
        QCOMPARE(QApplication::activePopupWidget() != nullptr, where == "completing");

        bool asked = false;
        QTimer refuser;
        refuser.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                asked = qobject_cast<QMessageBox*>(dialog) != nullptr;
                dialog->close();
            }
        });
        refuser.start(10);
        keys == "close" ? static_cast<void>(app.window.close()) : app.press(keys);
        CAROM_VERIFY_HAS(qt(app.text()), "zq");
        QCOMPARE(app.undoSteps(), 1);
        QCOMPARE(asked, keys == "Ctrl+Q" || keys == "Ctrl+N" || keys == "close");
        QCOMPARE(app.folder.read("game.xml") == app.text(), keys == "Ctrl+S");
    }

    void whatIsTypedStaysWithItsObjectWhenAnotherIsClicked()
    {
        Driver app(handmade());
        beginTyping(app, "inspector", true);
        app.click(app.centreOf("ball")); // before the focus has followed
        CAROM_VERIFY_HAS(qt(app.text()), "paddlezq");
        QCOMPARE(app.selected(), {"ball"});
    }

    void aNameTypedInTheOutlineFollowsItsObject()
    {
        const Thing paddle{"paddle", box(40, 40), {50, 50}};
        const Thing other{"other", box(40, 40), {150, 50}};
        Driver app(Game{{paddle, other}}.xml());
        beginTyping(app, "outline", false);
        app.folder.write("game.xml", Game{{other, paddle}}.xml());
        QTRY_COMPARE(app.editor.program()->objectNamed("other"), 0);
        app.bench.commitTyping();
        QCOMPARE(app.editor.program()->objectNamed("other"), 0);
        QCOMPARE(app.editor.program()->objectNamed("paddlezq"), 1);
    }

    void pastingOrDroppingNoTextChangesNothing_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"nothing", "no format", "an image", "empty text", "no files", "unknown bytes"})
            QTest::newRow(kind) << kind;
    }

    void pastingOrDroppingNoTextChangesNothing()
    {
        QFETCH(QString, kind);
        Driver app(handmade());
        const auto tryOn = [&](QWidget* widget) {
            widget->setFocus();
            for (const QClipboard::Mode mode : {QClipboard::Clipboard, QClipboard::Selection})
                QApplication::clipboard()->setMimeData(contents(kind), mode);
            app.press("Ctrl+V Shift+Ins Ctrl+Shift+Ins");
            QTest::mouseClick(widget, Qt::MiddleButton);
            const std::unique_ptr<QMimeData> dragged(kind == "nothing" ? new QMimeData : contents(kind));
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
            QDropEvent drop({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
            QApplication::sendEvent(widget, &enter);
            QApplication::sendEvent(widget, &drop);
            app.bench.commitTyping();
        };
        app.select("paddle");
        tryOn(app.bench.canvas);
        tryOn(app.bench.outline->viewport());
        app.select("paddle");
        tryOn(app.control("object@name"));
        app.press("Ctrl+4");
        tryOn(app.bench.xml->viewport());
        app.press("Ctrl+Shift+P");
        tryOn(QApplication::activePopupWidget()->focusWidget());
        app.press("Esc");
        QCOMPARE(qt(app.text()), qt(handmade()));

        QApplication::clipboard()->setText("<!-- pasted -->");
        app.bench.xml->reveal(app.text().find("<objects>"));
        app.press("Ctrl+V");
        QCOMPARE(qt(app.text()), qt(replaced(handmade(), "<objects>", "<!-- pasted --><objects>")));
    }
};

CAROM_SUITE(TypingWindowTest)

} // namespace

#include "tst_typing_window.moc"
