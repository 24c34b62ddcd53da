#include "ui/folder/files_model.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QBrush>

namespace kiln::ui {
namespace {

using ProgramState = FolderBuilds::State;

QString parentPathOf(const QString &path)
{
    return path.left(std::max<qsizetype>(1, path.lastIndexOf('/')));
}

} // namespace

FilesModel::FilesModel(OpenFolder &folder, QObject *parent) : QAbstractItemModel(parent), m_folder(folder)
{
    connect(&folder, &OpenFolder::changed, this, &FilesModel::takeFiles);
    connect(&folder.builds(), &FolderBuilds::changed, this, &FilesModel::takeStates);
}

void FilesModel::takeFiles()
{
    const Folder &folder = m_folder.contents();
    if (std::tie(m_nodes[0].path, m_files, m_folders) != std::tie(folder.path, folder.files, folder.folders)) {
        beginResetModel();
        std::tie(m_files, m_folders) = std::tie(folder.files, folder.folders);
        m_nodes = {Node{folder.path}};
        m_nodeOfPath = {{folder.path, 0}};
        for (const bool areFolders : {true, false}) {
            QStringList paths = areFolders ? m_folders : m_files;
            paths.sort(Qt::CaseInsensitive);
            for (const QString &path : std::as_const(paths)) {
                const qsizetype parent = m_nodeOfPath.value(parentPathOf(path));
                m_nodeOfPath[path] = m_nodes.size();
                m_nodes << Node{path, areFolders, parent, int(m_nodes[parent].children.size())};
                m_nodes[parent].children << m_nodes.size() - 1;
            }
        }
        endResetModel();
    }
    takeStates();
}

void FilesModel::takeStates()
{
    const Folder &folder = m_folder.contents();
    QMap<ProgramState, int> counts;
    m_failingFolders.clear();
    for (const FolderProgram &program : folder.programs) {
        const ProgramState state = m_folder.builds().stateOf(program);
        ++counts[state];
        for (QString path = program.key();
             state == ProgramState::Failed && isBelow(path, folder.path) && path != folder.path;)
            m_failingFolders << (path = parentPathOf(path));
    }
    QStringList parts{folder.programs.size() == 1 ? Tr::tr("1 program")
                                                  : subst(Tr::tr("%1 programs"), folder.programs.size())};
    if (const int failed = counts[ProgramState::Failed]; failed > 0)
        parts << subst(Tr::tr("%1 failing"), failed);
    if (const int open = counts[ProgramState::Unknown] + counts[ProgramState::Due] + counts[ProgramState::Outdated];
        open > 0)
        parts << subst(Tr::tr("%1 to build"), open);
    m_summary = m_folder.isMapped() ? parts.join(" · ") : QString();
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    emit statesChanged();
}

QModelIndex FilesModel::indexOfNode(qsizetype node) const
{
    return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, quintptr(node));
}

QModelIndex FilesModel::indexOf(const QString &path) const
{
    return indexOfNode(m_nodeOfPath.value(path));
}

QModelIndex FilesModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexOfNode(nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex FilesModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

QString FilesModel::describeState(const FolderProgram &program) const
{
    const ProgramState state = m_folder.builds().stateOf(program);
    if (!program.trouble.isEmpty())
        return program.trouble;
    if (state == ProgramState::Unknown)
        return Tr::tr("No device has built this program as it is now.");
    if (state == ProgramState::Due)
        return Tr::tr("Building…");
    if (state == ProgramState::Outdated)
        return Tr::tr("Changed since its last build.");
    const FolderBuilds::Verdict &verdict = *m_folder.builds().verdictOf(program.key());
    QStringList reporters;
    for (const DiagnosticReport &report : verdict.reports)
        reporters << report.reporter;
    return state == ProgramState::Sound
               ? subst(Tr::tr("No problems from %1."), reporters.join(", "))
               : describeCounts(verdict.count(Severity::Error), verdict.count(Severity::Warning));
}

QVariant FilesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Node &node = nodeAt(index);
    const FolderProgram *program = m_folder.contents().program(node.path);
    switch (role) {
    case Qt::DisplayRole:
        return fileNameOf(node.path);
    case Qt::DecorationRole:
        if (!program)
            return icon(node.isFolder ? "open" : "file");
        return icon(QStringList{"program", "waiting", "outdated", "success", "warning", "error"}.at(
            int(m_folder.builds().stateOf(*program))));
    case Qt::ForegroundRole:
        if (m_failingFolders.contains(node.path) ||
            (program && m_folder.builds().stateOf(*program) == ProgramState::Failed))
            return QBrush(colourOf(Severity::Error));
        return {};
    case Qt::AccessibleDescriptionRole:
        return program ? describeState(*program) : QString();
    case Qt::ToolTipRole:
        return plainToolTip(pathWithin(node.path, m_nodes[0].path) +
                            (program ? '\n' + describeState(*program) : QString()));
    default:
        return {};
    }
}

} // namespace kiln::ui
