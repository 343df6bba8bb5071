local dap = require("dap")

dap.adapters.msx1 = { type = "executable", command = "msx1", args = { "dap" } }

for _, filetype in ipairs({ "asm", "z80", "c" }) do
  dap.configurations[filetype] = dap.configurations[filetype] or {}
  table.insert(dap.configurations[filetype], {
    type = "msx1",
    request = "launch",
    name = "msx1",
    cwd = "${workspaceFolder}",
    program = function()
      return vim.fn.input("Cartridge: ", "game.rom", "file")
    end,
  })
end
