#pragma once

#include "document/element.h"
#include "simulation/program.h"

#include <QObject>

namespace carom {

class Document;

/// The selected objects, groups and members. It follows them through edits by place and, failing that, by name.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    bool isEmpty() const { return m_anchors.empty(); }
    /// In file order. A member is left out if its whole group is there.
    std::vector<Element> pieces() const;
    std::vector<ObjectId> objects(const Program& program) const;
    bool contains(Element piece) const;
    /// The name of the grid cell that was clicked, if one was.
    const std::string& cell() const { return m_cell; }

    void set(std::vector<Element> pieces, std::string cell = {});
    void setByName(const std::vector<std::string>& names);
    void toggle(Element piece);
    /// Finds the pieces again once a step is over. Says nothing, because the editor is about to.
    void settle();

signals:
    void changed();

private:
    struct Anchor {
        std::optional<std::size_t> offset;
        std::string name;
    };

    void follow(const Edit& edit);
    void assign(std::vector<Element> pieces);

    const Document& m_document;
    std::vector<Anchor> m_anchors;
    std::string m_cell;
};

/// The object, group and member elements that have those names.
[[nodiscard]] std::vector<Element> piecesNamed(const Tree& tree, const std::vector<std::string>& names);

} // namespace carom
