// The peers are installed when a race starts, so their own types are not at hand.
declare module "chaosbringer";
declare module "@antithesishq/bombadil/*";
