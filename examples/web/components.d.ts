// For `tsc`, which does not read .vue files. vue-tsc does, in types.install.test.ts.
declare module "*.vue" {
  const component: import("vue").Component;
  export default component;
}
