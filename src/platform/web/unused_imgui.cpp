// ImGui's core calls these to close widgets that were left open, and for its window switcher. The table has
// no such widgets, so cmake/Web.cmake links these in their place, and tables, menus and trees stay out of the
// download.

extern "C" {
void __wrap__ZN5ImGui8EndTableEv() {}
void __wrap__ZN5ImGui9EndTabBarEv() {}
void __wrap__ZN5ImGui10EndMenuBarEv() {}
void __wrap__ZN5ImGui10EndColumnsEv() {}
void __wrap__ZN5ImGui7TreePopEv() {}
void __wrap__ZN5ImGui22TableGcCompactSettingsEv() {}
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void* __wrap__ZN5ImGui14EndMultiSelectEv() { return nullptr; }
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(const char*, bool, int, const void*) { return false; }
bool __wrap__ZN5ImGui8MenuItemEPKcS1_bb(const char*, const char*, bool, bool) { return false; }
void __wrap__ZN5ImGui9ScrollbarE9ImGuiAxis(int) {}

// Only the reading of imgui.ini scans text, and there is no such file.
int __wrap_sscanf(const char*, const char*, ...) { return 0; }
}
