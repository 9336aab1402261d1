#include "editing/imagepaths.h"

#include "compiler/loadedgame.h"
#include "compiler/pictures.h"
#include "document/markup.h"

#include <QDir>

namespace carom::editing {

Edit repointImages(Element root, const QString& from, const QString& to)
{
    const QDir target(QDir(folderOf(to)).canonicalPath());
    std::map<std::string, std::string> paths;
    Edit edit;
    walk(from == to ? Element() : root, [&](Element each) {
        if (each.entry().text.type != Type::Path)
            return;
        const std::string old = each.text();
        const auto [known, isNew] = paths.try_emplace(old, old);
        if (isNew) {
            const QString path = QString::fromStdString(old);
            if (const QString file = findImage(from, path); !file.isEmpty() && findImage(to, path) != file)
                known->second = target.relativeFilePath(file).toStdString();
        }
        if (known->second != old)
            edit += markup::setText(each, known->second);
    });
    return edit;
}

} // namespace carom::editing
