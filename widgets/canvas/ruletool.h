#pragma once

#include "widgets/canvas/tool.h"

namespace carom {

/// Makes a rule by a drag from its owner to another object or to an edge of the window.
class RuleTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
};

} // namespace carom
