#include "document/document.h"
#include "document/markup.h"
#include "tests/support/gamekit.h"

#include <QStringEncoder>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace carom;
using namespace carom::testing;

namespace {

std::string shapeOf(const Tree& tree)
{
    std::string text = tree.error() ? tree.error()->message : "";
    if (tree.root()) {
        walk(tree.root(), [&](Element each) {
            text += fmt::format("{} {} {} {} {} {} {}\n", static_cast<int>(each.word()), each.begin(),
                                each.content().begin, each.content().end, each.end(), each.text(),
                                each.attribute("name"));
        });
    }
    return text;
}

enum class Mishap : std::uint8_t { FullDisk, Killed, ReadOnlyFolder };

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void parsingOnlyWhatAnEditTouchedEqualsParsingAfresh()
    {
        QVERIFY(rc::check([] {
            Tree tree(handmade());
            for (int step = 0; step < 15; ++step) {
                const Edit undo = tree.apply((anyEdit(tree) + (oneIn(2) ? anyEdit(tree) : Edit())).tidied(tree.text()));
                RC_ASSERT(shapeOf(tree) == shapeOf(Tree(tree.text())));
                if (tree.error())
                    tree.apply(undo);
            }
        }));
    }

    void anyEditsUndoToTheSameBytes()
    {
        QVERIFY(rc::check([] {
            Document document({handmade()});
            for (int step = anyOf(1, 20); step > 0; --step)
                document.apply("edit", anyEdit(document.tree()), anyOf(0, 1));
            const std::string edited = document.tree().text();
            document.undoStack().setIndex(0);
            RC_ASSERT(document.tree().text() == handmade());
            RC_ASSERT(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            RC_ASSERT(document.tree().text() == edited);
        }));
    }

    void editsChangeOnlyTheirOwnText()
    {
        const auto after = [](std::string text, const std::function<Edit(Element)>& edit) {
            const Tree tree(text);
            edit(tree.root()).tidied(text).applyTo(text);
            return qt(text);
        };
        QCOMPARE(after("<a> 1 <!-- c --> </a>", [](Element a) { return markup::setText(a, "2 < 3"); }),
                 "<a> 2 &lt; 3 <!-- c --> </a>");
        QCOMPARE(after("<a><![CDATA[1]]></a>", [](Element a) { return markup::setText(a, "2"); }), "<a>2</a>");
        QCOMPARE(after("<a b = 'x'/>", [](Element a) { return markup::setAttribute(a, "c", "it's"); }),
                 "<a b = 'x' c='it&apos;s'/>");
        QCOMPARE(after("<a>\r\n\t<b/> <!-- on b -->\r\n</a>",
                       [](Element a) { return markup::insertAt(a, 1, {"<c><d>1</d></c>"}); }),
                 "<a>\r\n\t<b/> <!-- on b -->\r\n\t<c>\r\n\t\t<d>1</d>\r\n\t</c>\r\n</a>");
        QCOMPARE(after("<a>\n  <!-- kept -->\n  <b/>\n</a>", [](Element a) { return markup::remove(a.childAt(0)); }),
                 "<a>\n  <!-- kept -->\n</a>");
        QCOMPARE(after("<a><b/></a>", [](Element a) { return markup::insertAt(a, 1, {"<c><d/></c>"}); }),
                 "<a><b/><c><d/></c></a>");
    }

    void filesAsPeopleSaveThemKeepTheirBytesAndPlayAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = qt(handmade());
        const auto declared = [&](const char* encoding) { return QString(clean).replace("UTF-8", encoding); };
        const auto wide = [&](QStringConverter::Encoding as, QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(as, flags)(declared("UTF-16")));
        };
        const auto with = [&](const char* from, const char* to) { return QString(clean).replace(from, to).toUtf8(); };
        QTest::newRow("mark") << QByteArray("\xEF\xBB\xBF" + clean.toUtf8());
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("UTF-16LE") << wide(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE") << wide(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16 unmarked") << wide(QStringConverter::Utf16LE, {});
        QTest::newRow("Latin-1") << declared("ISO-8859-1").toLatin1();
        QTest::newRow("Windows") << declared("windows-1252").toLatin1();
        QTest::newRow("Latin-1 undeclared") << clean.toLatin1();
        QTest::newRow("UTF-8 misdeclared") << declared("UTF-16").toUtf8();
        QTest::newRow("quotes") << with("\"", "'");
        QTest::newRow("one line") << clean.simplified().toUtf8();
        QTest::newRow("CDATA") << with(">margin*4<", "><![CDATA[margin]]> * <!-- four -->4<");
        QTest::newRow("spaces") << with("<x>", "<x>\n  ");
        QTest::newRow("long form") << with("<die/>", "<die></die>");
        QTest::newRow("True") << with(">true<", ">True<");
        QTest::newRow("Space") << with("\"space\"", "\"Space\"");
        QTest::newRow("Red") << with("color.red", "Color.Red");
        QTest::newRow("edge") << with("\"all\"", "\" ALL \"");
        QTest::newRow("show") << with("show object=\"ball\"", "show object=\"Ball\"");
        QTest::newRow("entity") << with(">margin<", ">m&#97;rgin<");
    }
    void filesAsPeopleSaveThemKeepTheirBytesAndPlayAlike()
    {
        QFETCH(QByteArray, bytes);
        const auto played = [](const LoadedGame& game) {
            return qt(dump(*game.program())).remove(QRegularExpression(" at.*\n")) + qt(game.program()->window.title);
        };
        const LoadedGame game(decode(bytes), "variant.xml");
        QVERIFY2(game.isPlayable(), game.describe(Severity::Error).c_str());
        QCOMPARE(played(game), played(LoadedGame({handmade()}, {})));
        QCOMPARE(Document(decode(bytes)).bytes(), bytes);
    }

    void savingThenOpeningGivesTheSameText()
    {
        QVERIFY(rc::check([] {
            const Folder folder;
            const auto encoding = anyOf<QString>({"UTF-8", "UTF-16LE", "ISO-8859-1"});
            Document document(
                {replaced(handmade(), "UTF-8", encoding.toStdString()), {encoding.toLatin1(), encoding == "UTF-16LE"}});
            const std::string title = anyWord({"naïve", "игра 🎲", "<b>\"&'"});
            document.apply("title", markup::setAttribute(document.root().child(Word::Window), "name", title));
            document.saveAs(folder.path("game.xml"));
            const LoadedGame opened(folder.path("game.xml"));
            RC_ASSERT(opened.diagnostics().empty());
            RC_ASSERT(opened.program()->window.title == title);
        }));
    }

    void savingKeepsPermissionsAndLinks()
    {
        const Folder folder;
        const QString real = folder.write("real.xml", std::string("old"));
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const QFile::Permissions before = QFile::permissions(real);
        QVERIFY(QFile::link(real, folder.path("link.xml")));
        writeFile(folder.path("link.xml"), "new");
        QVERIFY(QFileInfo(folder.path("link.xml")).isSymLink());
        QCOMPARE(folder.read("real.xml"), "new");
        QCOMPARE(QFile::permissions(real), before);
    }

    void aSaveThatFailsOrIsKilledLeavesTheOldFileWhole_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<int>("size");
        QTest::newRow("a full disk, a small file") << Mishap::FullDisk << 2'000;
        QTest::newRow("a full disk, a large file") << Mishap::FullDisk << 900'000;
        QTest::newRow("killed") << Mishap::Killed << 900'000;
        QTest::newRow("a read-only folder") << Mishap::ReadOnlyFolder << 10;
    }
    void aSaveThatFailsOrIsKilledLeavesTheOldFileWhole()
    {
        QFETCH(Mishap, mishap);
        QFETCH(int, size);
        const Folder folder;
        const QString path = folder.write("game.xml", std::string("old"));
        const pid_t child = fork();
        if (child == 0) {
            // Past the limit on file size, a write fails or, unless that signal is ignored, kills the process.
            const rlimit small{1000, 1000};
            const rlimit noCore{0, 0};
            setrlimit(RLIMIT_FSIZE, &small);
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGXFSZ, mishap == Mishap::Killed ? SIG_DFL : SIG_IGN);
            constexpr uid_t nobody = 65534;
            if (mishap == Mishap::ReadOnlyFolder
                && (chmod(qPrintable(folder.path()), 0555) != 0 || (getuid() == 0 && setuid(nobody) != 0)))
                _exit(3);
            try {
                writeFile(path, QByteArray(size, 'x'));
            } catch (const FileError& error) {
                _exit(qt(error.what()).contains("old file is unchanged") ? 0 : 2);
            }
            _exit(1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        chmod(qPrintable(folder.path()), 0700);
        QCOMPARE(mishap == Mishap::Killed ? WTERMSIG(status) : status, mishap == Mishap::Killed ? SIGXFSZ : 0);
        QCOMPARE(folder.read("game.xml"), "old");
    }
};

CAROM_SUITE(DocumentTest)

} // namespace

#include "tst_document.moc"
