#pragma once

#include "core/model/device.h"

#include <QDialog>

namespace kiln::ui {

/// The properties of devices, a column each. It deletes itself when closed.
class PropertiesDialog : public QDialog {
    Q_OBJECT
public:
    PropertiesDialog(const QList<Device> &devices, QWidget *parent);
};

} // namespace kiln::ui
