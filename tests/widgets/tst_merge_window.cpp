#include "tests/support/driver.h"

using namespace carom;
using namespace carom::testing;

namespace {

std::string court(const Thing& first, const Thing& second)
{
    return Game{{first, second}}.xml();
}

class MergeWindowTest : public QObject {
    Q_OBJECT

    const Thing left{"left", box(20, 80), {30, 100}};
    const Thing right{"right", box(20, 80), {350, 100}};

    /// Saving looks at the file at once, so nothing here waits for the watch.
    static void nudgeLeftAndSaveOver(Driver& app, const std::string& disk)
    {
        app.select("left");
        app.press("Up");
        app.folder.write("game.xml", disk);
        app.press("Ctrl+S");
    }

private slots:
    void anEditFollowsItsObjectWhenTheFileIsReordered()
    {
        Driver app(court(left, right));
        nudgeLeftAndSaveOver(app, court(right, left));
        QCOMPARE(qt(app.folder.read("game.xml")), qt(court(right, {"left", left.shape, {30, 99}})));
        QCOMPARE(app.selected(), {"left"});
    }

    void swappedNamesAreAsked()
    {
        const std::string swapped = court({"right", left.shape, left.at}, {"left", right.shape, right.at});
        Driver app(court(left, right));
        nudgeLeftAndSaveOver(app, swapped);
        CAROM_VERIFY_HAS(app.notices(), "cannot tell which is which");
        QCOMPARE(qt(app.folder.read("game.xml")), qt(swapped));
        app.click("The file's");
        QCOMPARE(qt(app.text()), qt(swapped));
    }

    void aClashNamesItsObject()
    {
        Driver app(court(left, right));
        nudgeLeftAndSaveOver(app, court(right, {"left", left.shape, {30, 7}}));
        CAROM_VERIFY_HAS(app.notices(), "object 'left' > position > y");
        app.click("Mine");
        QCOMPARE(qt(app.text()), qt(court(right, {"left", left.shape, {30, 99}})));
    }

    void aFileCutShortIsWaitedFor()
    {
        Driver app(court(left, right));
        nudgeLeftAndSaveOver(app, court(right, left).substr(0, 400));
        CAROM_VERIFY_HAS(app.notices(), "not well-formed at line");
        app.folder.write("game.xml", court(right, left));
        app.press("Ctrl+S");
        QCOMPARE(qt(app.folder.read("game.xml")), qt(court(right, {"left", left.shape, {30, 99}})));
    }
};

CAROM_SUITE(MergeWindowTest)

} // namespace

#include "tst_merge_window.moc"
