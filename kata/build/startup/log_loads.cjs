// Under --watch, list each file that require() loads.
const { prototype } = require("module");
const { load } = prototype;
prototype.load = function (file) {
  require("fs").appendFileSync(process.env.KATA_LOADED, file + "\0");
  return load.call(this, file);
};
