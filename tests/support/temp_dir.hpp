#pragma once

#include <string>
#include <string_view>

// A new folder, removed with its contents at the end of the scope.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const std::string& path() const { return path_; }
  std::string path(const std::string& name) const { return path_ + "/" + name; }

  // Makes any folders in `name`, and returns the file's path.
  std::string write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;  // Throws if there is no such file.

 private:
  std::string path_;
};
