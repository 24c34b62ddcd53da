#include "core/language/language_service.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    kiln::language::LanguageService service;
    return kiln::serve(service);
}
