#include "core/base/system.h"
#include "core/language/language_service.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    kiln::system::keepFreedMemory();
    kiln::language::LanguageService service;
    return kiln::serve(service);
}
