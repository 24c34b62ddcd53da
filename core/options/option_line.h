#pragma once

#include <QList>
#include <QString>

namespace kiln {

/// One option, with its value where that is a word of its own: `-w`, `-cl-std=CL1.2`, `-D N=4`, `-I"my dir"`.
struct Option {
    QString flag;  ///< "-w", "-cl-std=", "-D", "-I"
    QString value; ///< Without its quotes.
    QString text;  ///< As the user wrote it.
};

struct Macro {
    QString name;
    QString value; ///< Null for `-D NAME`, which defines it as 1.
    bool operator==(const Macro &) const = default;
};

/// The options of clBuildProgram as a list that can be edited. Whatever is not edited keeps its spelling and its
/// place, unknown flags too. Double quotes group, and a backslash protects a quote or a space.
class OptionLine {
public:
    explicit OptionLine(const QString &text = {});

    const QList<Option> &options() const { return m_options; }
    QString toString() const;

    bool has(const QString &flag) const;
    void set(const QString &flag, bool on);

    /// Of a flag such as "-cl-std=": the last one counts. Setting an empty value removes the flag.
    QString value(const QString &flag) const;
    void setValue(const QString &flag, const QString &value);

    QList<Macro> macros() const;
    void setMacros(const QList<Macro> &macros);
    QStringList includeFolders() const;
    void setIncludeFolders(const QStringList &folders);

private:
    void add(const Option &option);
    QStringList values(const QString &flag) const;
    void setValues(const QString &flag, const QStringList &values);

    QList<Option> m_options;
};

} // namespace kiln
