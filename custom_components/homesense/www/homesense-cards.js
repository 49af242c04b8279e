var yr=Object.defineProperty;var vr=Object.getOwnPropertyDescriptor;var p=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(n){throw e=[n],n}};var f=(s,t,e,n)=>{for(var o=n>1?void 0:n?vr(t,e):t,r=s.length-1,i;r>=0;r--)(i=s[r])&&(o=(n?i(t,e,o):i(o))||o);return n&&o&&yr(t,e,o),o};var kt,_t,ns,qs,st,Fs,_,zs,os,rs=p(()=>{kt=globalThis,_t=kt.ShadowRoot&&(kt.ShadyCSS===void 0||kt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,ns=Symbol(),qs=new WeakMap,st=class{constructor(t,e,n){if(this._$cssResult$=!0,n!==ns)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(_t&&t===void 0){let n=e!==void 0&&e.length===1;n&&(t=qs.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),n&&qs.set(e,t))}return t}toString(){return this.cssText}},Fs=s=>new st(typeof s=="string"?s:s+"",void 0,ns),_=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((n,o,r)=>n+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+s[r+1],s[0]);return new st(e,s,ns)},zs=(s,t)=>{if(_t)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let n=document.createElement("style"),o=kt.litNonce;o!==void 0&&n.setAttribute("nonce",o),n.textContent=e.cssText,s.appendChild(n)}},os=_t?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let n of t.cssRules)e+=n.cssText;return Fs(e)})(s):s});var br,$r,xr,kr,_r,Sr,Ae,Bs,Ar,Er,nt,ot,St,Vs,ge,rt=p(()=>{rs();rs();({is:br,defineProperty:$r,getOwnPropertyDescriptor:xr,getOwnPropertyNames:kr,getOwnPropertySymbols:_r,getPrototypeOf:Sr}=Object),Ae=globalThis,Bs=Ae.trustedTypes,Ar=Bs?Bs.emptyScript:"",Er=Ae.reactiveElementPolyfillSupport,nt=(s,t)=>s,ot={toAttribute(s,t){switch(t){case Boolean:s=s?Ar:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},St=(s,t)=>!br(s,t),Vs={attribute:!0,type:String,converter:ot,reflect:!1,useDefault:!1,hasChanged:St};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),Ae.litPropertyMetadata??(Ae.litPropertyMetadata=new WeakMap);ge=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??(this.l=[])).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=Vs){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let n=Symbol(),o=this.getPropertyDescriptor(t,n,e);o!==void 0&&$r(this.prototype,t,o)}}static getPropertyDescriptor(t,e,n){let{get:o,set:r}=xr(this.prototype,t)??{get(){return this[e]},set(i){this[e]=i}};return{get:o,set(i){let l=o?.call(this);r?.call(this,i),this.requestUpdate(t,l,n)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Vs}static _$Ei(){if(this.hasOwnProperty(nt("elementProperties")))return;let t=Sr(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(nt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(nt("properties"))){let e=this.properties,n=[...kr(e),..._r(e)];for(let o of n)this.createProperty(o,e[o])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[n,o]of e)this.elementProperties.set(n,o)}this._$Eh=new Map;for(let[e,n]of this.elementProperties){let o=this._$Eu(e,n);o!==void 0&&this._$Eh.set(o,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let n=new Set(t.flat(1/0).reverse());for(let o of n)e.unshift(os(o))}else t!==void 0&&e.push(os(t));return e}static _$Eu(t,e){let n=e.attribute;return n===!1?void 0:typeof n=="string"?n:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??(this._$EO=new Set)).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let n of e.keys())this.hasOwnProperty(n)&&(t.set(n,this[n]),delete this[n]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return zs(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,n){this._$AK(t,n)}_$ET(t,e){let n=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,n);if(o!==void 0&&n.reflect===!0){let r=(n.converter?.toAttribute!==void 0?n.converter:ot).toAttribute(e,n.type);this._$Em=t,r==null?this.removeAttribute(o):this.setAttribute(o,r),this._$Em=null}}_$AK(t,e){let n=this.constructor,o=n._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let r=n.getPropertyOptions(o),i=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:ot;this._$Em=o;let l=i.fromAttribute(e,r.type);this[o]=l??this._$Ej?.get(o)??l,this._$Em=null}}requestUpdate(t,e,n,o=!1,r){if(t!==void 0){let i=this.constructor;if(o===!1&&(r=this[t]),n??(n=i.getPropertyOptions(t)),!((n.hasChanged??St)(r,e)||n.useDefault&&n.reflect&&r===this._$Ej?.get(t)&&!this.hasAttribute(i._$Eu(t,n))))return;this.C(t,e,n)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:n,reflect:o,wrapped:r},i){n&&!(this._$Ej??(this._$Ej=new Map)).has(t)&&(this._$Ej.set(t,i??e??this[t]),r!==!0||i!==void 0)||(this._$AL.has(t)||(this.hasUpdated||n||(e=void 0),this._$AL.set(t,e)),o===!0&&this._$Em!==t&&(this._$Eq??(this._$Eq=new Set)).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[o,r]of this._$Ep)this[o]=r;this._$Ep=void 0}let n=this.constructor.elementProperties;if(n.size>0)for(let[o,r]of n){let{wrapped:i}=r,l=this[o];i!==!0||this._$AL.has(o)||l===void 0||this.C(o,void 0,r,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(n=>n.hostUpdate?.()),this.update(e)):this._$EM()}catch(n){throw t=!1,this._$EM(),n}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(t){}firstUpdated(t){}};ge.elementStyles=[],ge.shadowRootOptions={mode:"open"},ge[nt("elementProperties")]=new Map,ge[nt("finalized")]=new Map,Er?.({ReactiveElement:ge}),(Ae.reactiveElementVersions??(Ae.reactiveElementVersions=[])).push("2.1.2")});function nn(s,t){if(!ds(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ks!==void 0?Ks.createHTML(t):t}function Ne(s,t,e=s,n){if(t===j)return t;let o=n!==void 0?e._$Co?.[n]:e._$Cl,r=dt(t)?void 0:t._$litDirective$;return o?.constructor!==r&&(o?._$AO?.(!1),r===void 0?o=void 0:(o=new r(s),o._$AT(s,e,n)),n!==void 0?(e._$Co??(e._$Co=[]))[n]=o:e._$Cl=o),o!==void 0&&(t=Ne(s,o._$AS(s,t.values),o,n)),t}var at,Ys,At,Ks,as,fe,ls,Tr,Pe,lt,dt,ds,en,is,it,Gs,Qs,Re,Js,Zs,tn,cs,d,W,sn,j,h,Xs,De,on,ct,Et,Be,Le,Tt,Ht,Ct,Mt,rn,Hr,an,ie=p(()=>{at=globalThis,Ys=s=>s,At=at.trustedTypes,Ks=At?At.createPolicy("lit-html",{createHTML:s=>s}):void 0,as="$lit$",fe=`lit$${Math.random().toFixed(9).slice(2)}$`,ls="?"+fe,Tr=`<${ls}>`,Pe=document,lt=()=>Pe.createComment(""),dt=s=>s===null||typeof s!="object"&&typeof s!="function",ds=Array.isArray,en=s=>ds(s)||typeof s?.[Symbol.iterator]=="function",is=`[ 	
\f\r]`,it=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Gs=/-->/g,Qs=/>/g,Re=RegExp(`>|${is}(?:([^\\s"'>=/]+)(${is}*=${is}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Js=/'/g,Zs=/"/g,tn=/^(?:script|style|textarea|title)$/i,cs=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),d=cs(1),W=cs(2),sn=cs(3),j=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Xs=new WeakMap,De=Pe.createTreeWalker(Pe,129);on=(s,t)=>{let e=s.length-1,n=[],o,r=t===2?"<svg>":t===3?"<math>":"",i=it;for(let l=0;l<e;l++){let a=s[l],c,u,m=-1,g=0;for(;g<a.length&&(i.lastIndex=g,u=i.exec(a),u!==null);)g=i.lastIndex,i===it?u[1]==="!--"?i=Gs:u[1]!==void 0?i=Qs:u[2]!==void 0?(tn.test(u[2])&&(o=RegExp("</"+u[2],"g")),i=Re):u[3]!==void 0&&(i=Re):i===Re?u[0]===">"?(i=o??it,m=-1):u[1]===void 0?m=-2:(m=i.lastIndex-u[2].length,c=u[1],i=u[3]===void 0?Re:u[3]==='"'?Zs:Js):i===Zs||i===Js?i=Re:i===Gs||i===Qs?i=it:(i=Re,o=void 0);let $=i===Re&&s[l+1].startsWith("/>")?" ":"";r+=i===it?a+Tr:m>=0?(n.push(c),a.slice(0,m)+as+a.slice(m)+fe+$):a+fe+(m===-2?l:$)}return[nn(s,r+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},ct=class s{constructor({strings:t,_$litType$:e},n){let o;this.parts=[];let r=0,i=0,l=t.length-1,a=this.parts,[c,u]=on(t,e);if(this.el=s.createElement(c,n),De.currentNode=this.el.content,e===2||e===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(o=De.nextNode())!==null&&a.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let m of o.getAttributeNames())if(m.endsWith(as)){let g=u[i++],$=o.getAttribute(m).split(fe),S=/([.?@])?(.*)/.exec(g);a.push({type:1,index:r,name:S[2],strings:$,ctor:S[1]==="."?Tt:S[1]==="?"?Ht:S[1]==="@"?Ct:Le}),o.removeAttribute(m)}else m.startsWith(fe)&&(a.push({type:6,index:r}),o.removeAttribute(m));if(tn.test(o.tagName)){let m=o.textContent.split(fe),g=m.length-1;if(g>0){o.textContent=At?At.emptyScript:"";for(let $=0;$<g;$++)o.append(m[$],lt()),De.nextNode(),a.push({type:2,index:++r});o.append(m[g],lt())}}}else if(o.nodeType===8)if(o.data===ls)a.push({type:2,index:r});else{let m=-1;for(;(m=o.data.indexOf(fe,m+1))!==-1;)a.push({type:7,index:r}),m+=fe.length-1}r++}}static createElement(t,e){let n=Pe.createElement("template");return n.innerHTML=t,n}};Et=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,o=(t?.creationScope??Pe).importNode(e,!0);De.currentNode=o;let r=De.nextNode(),i=0,l=0,a=n[0];for(;a!==void 0;){if(i===a.index){let c;a.type===2?c=new Be(r,r.nextSibling,this,t):a.type===1?c=new a.ctor(r,a.name,a.strings,this,t):a.type===6&&(c=new Mt(r,this,t)),this._$AV.push(c),a=n[++l]}i!==a?.index&&(r=De.nextNode(),i++)}return De.currentNode=Pe,o}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},Be=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Ne(this,t,e),dt(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==j&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):en(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&dt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Pe.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=ct.createElement(nn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(e);else{let r=new Et(o,this),i=r.u(this.options);r.p(e),this.T(i),this._$AH=r}}_$AC(t){let e=Xs.get(t.strings);return e===void 0&&Xs.set(t.strings,e=new ct(t)),e}k(t){ds(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,o=0;for(let r of t)o===e.length?e.push(n=new s(this.O(lt()),this.O(lt()),this,this.options)):n=e[o],n._$AI(r),o++;o<e.length&&(this._$AR(n&&n._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=Ys(t).nextSibling;Ys(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Le=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,o,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,e=this,n,o){let r=this.strings,i=!1;if(r===void 0)t=Ne(this,t,e,0),i=!dt(t)||t!==this._$AH&&t!==j,i&&(this._$AH=t);else{let l=t,a,c;for(t=r[0],a=0;a<r.length-1;a++)c=Ne(this,l[n+a],e,a),c===j&&(c=this._$AH[a]),i||(i=!dt(c)||c!==this._$AH[a]),c===h?t=h:t!==h&&(t+=(c??"")+r[a+1]),this._$AH[a]=c}i&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Tt=class extends Le{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},Ht=class extends Le{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Ct=class extends Le{constructor(t,e,n,o,r){super(t,e,n,o,r),this.type=5}_$AI(t,e=this){if((t=Ne(this,t,e,0)??h)===j)return;let n=this._$AH,o=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Mt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){Ne(this,t)}},rn={M:as,P:fe,A:ls,C:1,L:on,R:Et,D:en,V:Ne,I:Be,H:Le,N:Ht,U:Ct,B:Tt,F:Mt},Hr=at.litHtmlPolyfillSupport;Hr?.(ct,Be),(at.litHtmlVersions??(at.litHtmlVersions=[])).push("3.3.3");an=(s,t,e)=>{let n=e?.renderBefore??t,o=n._$litPart$;if(o===void 0){let r=e?.renderBefore??null;n._$litPart$=o=new Be(t.insertBefore(lt(),r),r,void 0,e??{})}return o._$AI(s),o}});var ht,ae,Cr,ln=p(()=>{rt();rt();ie();ie();ht=globalThis,ae=class extends ge{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let t=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=t.firstChild),t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=an(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return j}};ae._$litElement$=!0,ae.finalized=!0,ht.litElementHydrateSupport?.({LitElement:ae});Cr=ht.litElementPolyfillSupport;Cr?.({LitElement:ae});(ht.litElementVersions??(ht.litElementVersions=[])).push("4.2.2")});var dn=p(()=>{});var x=p(()=>{rt();ie();ln();dn()});var cn=p(()=>{});function B(s){return(t,e)=>typeof e=="object"?Or(s,t,e):((n,o,r)=>{let i=o.hasOwnProperty(r);return o.constructor.createProperty(r,n),i?Object.getOwnPropertyDescriptor(o,r):void 0})(s,t,e)}var Mr,Or,hs=p(()=>{rt();Mr={attribute:!0,type:String,converter:ot,reflect:!1,hasChanged:St},Or=(s=Mr,t,e)=>{let{kind:n,metadata:o}=e,r=globalThis.litPropertyMetadata.get(o);if(r===void 0&&globalThis.litPropertyMetadata.set(o,r=new Map),n==="setter"&&((s=Object.create(s)).wrapped=!0),r.set(e.name,s),n==="accessor"){let{name:i}=e;return{set(l){let a=t.get.call(this);t.set.call(this,l),this.requestUpdate(i,a,s,!0,l)},init(l){return l!==void 0&&this.C(i,void 0,s,l),l}}}if(n==="setter"){let{name:i}=e;return function(l){let a=this[i];t.call(this,l),this.requestUpdate(i,a,s,!0,l)}}throw Error("Unsupported decorator location: "+n)}});function y(s){return B({...s,state:!0,attribute:!1})}var hn=p(()=>{hs();});var pn=p(()=>{});var Ve=p(()=>{});var mn=p(()=>{Ve();});var un=p(()=>{Ve();});var gn=p(()=>{Ve();});var fn=p(()=>{Ve();});var wn=p(()=>{Ve();});var M=p(()=>{cn();hs();hn();pn();mn();un();gn();fn();wn()});function yn(){return document.querySelector("home-assistant")?.hass}var vn=p(()=>{"use strict"});function H(s,t){let e=t;return(n=yn())=>e[n?.locale.language.split("-")[0]??"en"]??s}var Y=p(()=>{"use strict";vn()});var k,P=p(()=>{"use strict";Y();k=H({titleField:"Title",loading:"Loading\u2026",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:s=>`${s} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:s=>`Listened to for about ${s} of the week`,alwaysListened:"Listened to for nearly all of the week",hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},hours:{start:"From",end:"Until",save:"Save"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:s=>`Listening is paused until ${s}`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",loading:"\u03A6\u03CC\u03C1\u03C4\u03C9\u03C3\u03B7\u2026",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:s=>`${s} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:s=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${s} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,alwaysListened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},hours:{start:"\u0391\u03C0\u03CC",end:"\u0388\u03C9\u03C2",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:s=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${s}`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var Rt,Ie,ps=p(()=>{"use strict";x();M();P();Rt="homesense-card-editor",Ie=class extends ae{constructor(){super(...arguments);this.changed=e=>{let n={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:n,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}render(){if(!this.hass)return h;let e={name:"title",label:k(this.hass).titleField,selector:{text:{}}};return d`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass)??[]]}
      .computeLabel=${n=>n.label}
      @value-changed=${this.changed}
    ></ha-form>`}};f([B({attribute:!1})],Ie.prototype,"hass",2),f([B({attribute:!1})],Ie.prototype,"kind",2),f([y()],Ie.prototype,"config",2)});var Dt,bn=p(()=>{"use strict";Dt=class{constructor(t){this.host=t;this.attempt=0;this.subscribe=()=>{this.giveUp();let t=this.attempt,e=n=>{t===this.attempt&&this.show(n.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(n=>{t===this.attempt?this.unsubscribe=n:n().catch(()=>{})},()=>{t===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};t.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let t=this.host.hass?.connection;!t||t===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=t,t.addEventListener("ready",this.subscribe),t.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(t){this.host.household=t}}});var Rr,w,O=p(()=>{"use strict";x();Rr={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",phone:"M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1 1 0 0 1-1 1A15.5 15.5 0 0 1 4 5a1 1 0 0 1 1-1z",message:"M4 5h16v11H9l-5 4z",dash:"M6 12h12",question:"M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.6m0 4.3v.1",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},w=s=>d`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Rr[s]} /></svg>`});function Dr(s,t){return["connection","config","entities","locale","themes"].some(e=>s?.[e]!==t?.[e])}function N(s,t){return customElements.get(s)?!1:(customElements.define(s,t),!0)}var Z,Ue=p(()=>{"use strict";x();M();O();P();Z=class extends ae{shouldUpdate(){return!!this.hass}willUpdate(t){t.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(t,e){this.failure=void 0,this.hass.connection.sendMessagePromise(t).then(n=>{e?.(n),this.requestUpdate()},n=>{this.failure=n})}focusOn(t){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(t)?.focus())}pending(t){return t?this.trouble(t):d`<small>${k(this.hass).loading}</small>`}trouble(t=this.failure){if(!t)return h;let e=k(this.hass).failure,n=e[t.code??""]??e.other;return d`<p class="notice warn" role="alert">
      ${w("warning")}<span>${n} <span lang="en">${t.translation_placeholders?.detail}</span></span>
    </p>`}};f([B({attribute:!1,hasChanged:Dr})],Z.prototype,"hass",2),f([B({attribute:!1})],Z.prototype,"household",2),f([y()],Z.prototype,"failure",2)});function V(s,t,e){return new Date(s).toLocaleDateString(t.locale.language,{...e,timeZone:"UTC"})}function ye(s,t){return new Date(Date.parse(s)+t*864e5).toISOString().slice(0,10)}function ve(s,t,e){let n={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(t.locale.language,n).formatRange(new Date(s.first_day),new Date(s.last_day))}function ms(s,t,e){let{language:n,time_format:o}=t.locale,r=o==="24"?"h23":o==="12"?"h12":void 0;return s.toLocaleString(o==="system"?void 0:n,{hour:"numeric",hourCycle:r,...e})}function K(s,t){let e=t.locale.time_zone==="server"?t.config.time_zone:void 0,n=r=>r.toLocaleDateString("en",{timeZone:e}),o=new Date(s);return ms(o,t,{...n(o)===n(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function Ye(s){return Date.parse(`${s.slice(0,19)}Z`)}function us(s,t){return ms(new Date(Ye(s)),t,{hour:"2-digit",minute:"2-digit",timeZone:"UTC"})}function Ke(s){let t=e=>String(Math.floor(e)%60).padStart(2,"0");return`${s>=3600?`${Math.floor(s/3600)}:`:""}${t(s/60)}:${t(s)}`}function pt(s,t){let e=ms(new Date(Date.UTC(2001,0,1,s)),t,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function we(s,t,e){return s.toLocaleString(e.locale.language,{style:"unit",unit:t,unitDisplay:"long"})}function Pt(s,t){return s%60?we(s,"minute",t):we(s/60,"hour",t)}var L=p(()=>{"use strict"});function Ee(s,t){let e=k(t).status;if(s===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(s===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:n,until:o}=s.pause;return n?{kind:"paused",icon:"muted",text:o?e.pausedUntil(K(o,t)):e.paused}:s.ready?s.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var mt=p(()=>{"use strict";L();P()});var C,le=p(()=>{"use strict";x();M();ps();bn();O();Ue();mt();P();C=class extends Z{constructor(){super(),new Dt(this)}static getConfigElement(){return Object.assign(document.createElement(Rt),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(t){if(!["undefined","string"].includes(typeof t.title))throw new Error(k(this.hass).badTitle);this.config=t}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let t=Ee(this.household,this.hass);return t&&d`<p class="notice" role="status">${w(t.icon)}${t.text}</p>`}render(){let{household:t}=this,e=this.config?.title??this.kind.words(this.hass).title;return d`<ha-card>
      <div class="header">
        ${e?d`<h2>${e}</h2>`:h} ${t?this.corner?.(t):h}
      </div>
      ${t?this.body(t):this.absent()}
    </ha-card>`}};f([y()],C.prototype,"config",2)});var X,Te,de,ut=p(()=>{X={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Te=s=>(...t)=>({_$litDirective$:s,values:t}),de=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Pr,$n,kn,xn,Ge,He,Nr,Qe,_n,Nt,Lt=p(()=>{ie();({I:Pr}=rn),$n=s=>s,kn=s=>s.strings===void 0,xn=()=>document.createComment(""),Ge=(s,t,e)=>{let n=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let r=n.insertBefore(xn(),o),i=n.insertBefore(xn(),o);e=new Pr(r,i,s,s.options)}else{let r=e._$AB.nextSibling,i=e._$AM,l=i!==s;if(l){let a;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(a=s._$AU)!==i._$AU&&e._$AP(a)}if(r!==o||l){let a=e._$AA;for(;a!==r;){let c=$n(a).nextSibling;$n(n).insertBefore(a,o),a=c}}}return e},He=(s,t,e=s)=>(s._$AI(t,e),s),Nr={},Qe=(s,t=Nr)=>s._$AH=t,_n=s=>s._$AH,Nt=s=>{s._$AR(),s._$AA.remove()}});var It,Sn=p(()=>{ie();ut();Lt();It=Te(class extends de{constructor(){super(...arguments),this.key=h}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Qe(s),this.key=t),e}})});var gs=p(()=>{Sn()});var Ut,An=p(()=>{ie();ut();Lt();Ut=Te(class extends de{constructor(s){if(super(s),s.type!==X.PROPERTY&&s.type!==X.ATTRIBUTE&&s.type!==X.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!kn(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===j||t===h)return t;let e=s.element,n=s.name;if(s.type===X.PROPERTY){if(t===e[n])return j}else if(s.type===X.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return j}else if(s.type===X.ATTRIBUTE&&e.getAttribute(n)===t+"")return j;return Qe(s),t}})});var fs=p(()=>{An()});function Wt({name:s,help:t},e,n,o){let r=k(n).hours,i=G(c=>{o({start:c("start"),end:c("end")})}),l=c=>d`<label class="field">${r[c]}<input name=${c} type="time" required value=${e?.[c]} /></label>`,a=e&&It(e.start+e.end,[l("start"),l("end")]);return d`${ee(s,t,!!e,c=>{o(c?Lr:null)})}
  ${a&&d`<form class="wrap" aria-label=${s} @submit=${i}>${a}<button>${r.save}</button></form>`}`}var En,Je,q,jt,ee,G,je,Lr,Ze,I=p(()=>{"use strict";x();gs();fs();O();P();En=({label:s,go:t},e)=>d`<button class="round" aria-label=${s} aria-disabled=${!t} @click=${t}>${w(e)}</button>`,Je=(s,t,e)=>d`<div class="pager">
    ${En(t,"back")}<span class="span" aria-live="polite">${s}</span>${En(e,"forward")}
  </div>`,q=(s,t,e)=>d`<button class="chip" aria-pressed=${t} @click=${e}>${s}</button>`,jt=(s,t,e,n)=>d`<div class="segments" role="group" aria-label=${s}>
    ${t.map(([o,r])=>q(r,o===e,()=>{n(o)}))}
  </div>`,ee=(s,t,e,n)=>d`<label class="row">
    <span class="grow"><b>${s}</b>${t?d`<small>${t}</small>`:h}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${s}
      aria-description=${t||h}
      .checked=${Ut(e)}
      @change=${o=>{o.target.checked=e,n(!e)}}
    />
  </label>`,G=s=>t=>{t.preventDefault();let e=t.target;s(n=>e.elements.namedItem(n)?.value.trim()??"",e)},je=(s,t="")=>d`<label class="field"
    >${s}<input name="name" required maxlength="60" autocomplete="off" value=${t}
  /></label>`,Lr={start:"22:00",end:"07:00"};Ze=s=>s.user?.is_admin?d`<a href="/config/integrations/integration/homesense">${k(s).addSentinel}</a>`:h});var Ir,v,U=p(()=>{"use strict";Ir=["invalid","not_allowed","not_found"],v=class{constructor(t,e,n={}){this.host=t;this.question=e;this.options=n;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let t=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(n=>{t===this.attempt&&this.take(n)},n=>{t===this.attempt&&this.take(void 0,n)})};t.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let t=this.host.household&&this.host.isConnected?this.question():void 0,e=t&&JSON.stringify([t,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(t,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[t,e];let n=e&&!Ir.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(t)??0);n&&(this.timer=window.setTimeout(this.refresh,n)),this.host.requestUpdate()}}});var Tn,Hn=p(()=>{"use strict";x();Tn=_`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var R,Ur,E,z=p(()=>{"use strict";x();Hn();R=_`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    color-scheme: dark;
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,Ur=_`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,E=[Ur,Tn]});function Cn({span:s,versus:t,context:e}){if(!s||t||!e)return;let[n,o]=ws(s),r=(o-n)/864e5;return r===1?"day":r===7?"week":r>=28&&r<=31&&s.first_day.endsWith("-01")?"month":void 0}var ws,ys=p(()=>{"use strict";ws=s=>[Date.parse(s.first_day),Date.parse(s.last_day)+864e5]});var Mn,jr,D,On=p(()=>{ie();ut();Mn="important",jr=" !"+Mn,D=Te(class extends de{constructor(s){if(super(s),s.type!==X.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let n=s[e];return n==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${n};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let n of this.ft)t[n]==null&&(this.ft.delete(n),n.includes("-")?e.removeProperty(n):e[n]=null);for(let n in t){let o=t[n];if(o!=null){this.ft.add(n);let r=typeof o=="string"&&o.endsWith(jr);n.includes("-")||r?e.setProperty(n,r?o.slice(0,-11):o,r?Mn:""):e[n]=o}}return j}})});var Ce=p(()=>{On()});var be,qt=p(()=>{"use strict";Y();be=H({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:s=>`Private, so not shown: ${s}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:s=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${s}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});var Rn,Dn=p(()=>{"use strict";Rn={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:s=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${s}`,say:(s,t)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${s}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${t}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:s=>`${s}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03BB\u03B1\u03BC\u03B2\u03AC\u03BD\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(s,t,e)=>`${s}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(s,t)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${t}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:s=>`${s}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:s=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${s}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03C4\u03B5 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1. \u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u03A3\u03C0\u03AF\u03C4\u03B9\xBB.",asked:(s,t)=>`${s}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${t}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:s=>`\u03BC\u03B5: ${s}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},reach:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1",off:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AC \u03B4\u03B5\u03BD \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",choices:"\u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03C0\u03CE\u03C2",waiting:(s,t)=>`${s}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03B3\u03B9\u03B1:`,roomSensor:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5",dropIn:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2",dropInHelp:"\u0397 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03AD\u03BD\u03B1\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03BB\u03BF\u03CD\u03BD\u03C4\u03BF\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03BF\u03B4\u03BF\u03C7\u03AE. \u0393\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C7\u03C4\u03C5\u03C0\u03AC.",mayDropIn:s=>`${s}: \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7`,gone:"\u039B\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.",safety_rooms:{name:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \xAB\u03BC\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1\xBB",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF. \u03A0\u03BF\u03C4\u03AD \u03C3\u03B5 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03B7\u03B8\u03B5\u03AF \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03B5\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03BB\u03B5\u03AF\u03C0\u03B5\u03B9. \u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03B5\u03C1\u03BD\u03BF\u03CD\u03BD \u03B1\u03C0\u03CC \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},quiet:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03BD\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1."}},calls:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2 \u03B5\u03BC\u03AD\u03BD\u03B1",titleFor:s=>`\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2: ${s}`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",browser:"\u03B1\u03C0\u03CC \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2",droppedIn:"\u0391\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7",answered:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",missed:"\u0394\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:s=>`${s}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:s=>`${s}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:s=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${s}`,warning:s=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${s}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var Pn,Nn=p(()=>{"use strict";Pn={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:s=>`I am ${s}`,say:(s,t)=>`Say \u201C${s}, this is my login\u201D near a sentinel before ${t}.`},choices:{title:"What I agree to",titleFor:s=>`What ${s} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"My carers get alerts, reminders and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me."}},keep:"Keep my words for",keepHelp:"The shortest choice among us counts.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(s,t,e)=>`${s} needs to say \u201C${t}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(s,t)=>`My words may be sent to ${s} at ${t}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:s=>`${s}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:s=>`It sounds much like ${s}, so the two may be confused.`},rooms:{title:"My rooms",help:"Mark the rooms that are yours. Nobody can raise their mode unless you agree, and the House card leaves them out.",asked:(s,t)=>`Someone asks to raise ${s} to \u201C${t}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:s=>`with ${s}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",export:"Export my data"},reach:{title:"Calls and messages",off:"None of this applies until the intercom is agreed to.",choices:"Choose how",waiting:(s,t)=>`${s} has five minutes to say \u201C${t}, I agree\u201D near a sentinel, for:`,roomSensor:"Choose a room sensor",dropIn:"Who may drop in",dropInHelp:"A call that drops in opens after a chime and the caller\u2019s name, with no need to accept it. Anyone else rings.",mayDropIn:s=>`${s} may drop in`,gone:"A login that is no longer listed",nobody:"There is nobody else yet.",safety_rooms:{name:"Calls in safety-only rooms",help:"Calls and messages may find me there too. Never in a room that is off."},cloud_speech:{name:"My words to text-to-speech",help:"A message that I speak may be read out in a room with no sentinel. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A message that I speak may go to the phone of someone who is away. Notifications may pass through a cloud service."},quiet:{name:"My quiet hours",help:"They add to the household\u2019s. Messages wait, unless they are urgent."}},calls:{title:"Calls to me",titleFor:s=>`Calls to ${s}`,none:"There has been no call.",someone:"Someone",browser:"from a browser",droppedIn:"Dropped in",answered:"Answered",missed:"Not answered",ringing:"Ringing"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:s=>`Listening for ${s}, for up to five minutes\u2026`,done:s=>`${s} is ignored now.`,expired:s=>`Too little of ${s} was heard.`,refused:s=>`The voice for ${s} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:s=>`Forget ${s}`,warning:s=>`This erases the name ${s}, the voiceprint, and every conversation with ${s} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var $e,Ft=p(()=>{"use strict";Y();Dn();Nn();$e=H(Pn,{el:Rn})});function Q(s,t,e=0){return s.toLocaleString(t.locale.language,{minimumFractionDigits:e})}function gt(s,t){return s.toLocaleString(t.locale.language,{style:"percent"})}function zt(s,t){let e=k(t);return s===0?e.hardlyListened:s===1?e.alwaysListened:e.listened(gt(s,t))}var We=p(()=>{"use strict";P()});var J,vs=p(()=>{"use strict";Y();J=H({picker:{name:"HomeSense ask",description:"Ask about your home\u2019s record, and see what each answer rests on."},title:"Ask the house",level:{resident:"Answered for you alone",household:"What the whole household may know"},question:"Your question",next:"Follow up, or ask something new",ask:"Ask",suggested:"Suggested questions",looking:"Looking\u2026",verdict:{yes:"Yes",no:"Nothing recorded",answered:"From the record",unknown:"Not known",refused:"Not answered"},before:{day:"And the day before?",week:"And the week before?",month:"And the month before?"},evidence:"Evidence",heard:{whole:"Heard for all or nearly all of the time",partly:s=>`Only about ${s} was heard. The rest is not known.`,none:"Little or none of it was heard."},kind:{conversation:"A conversation",week:"The week\u2019s lamps",before:"Before the change",after:"After the change",other:"Something recorded"},more:s=>`Show ${s} more`,clears:"Nothing is kept in this browser. Left alone, the answer goes after three minutes.",clear:"Clear"},{el:{picker:{name:"\u0395\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03C4\u03BF HomeSense",description:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03C0\u03BF\u03CD \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7."},title:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",level:{resident:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AC \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2",household:"\u038C\u03C3\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BE\u03AD\u03C1\u03B5\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},question:"\u0397 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2",next:"\u03A3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03C4\u03B5 \u03AE \u03C1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03BD\u03AD\u03BF",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",suggested:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03B9\u03BD\u03CC\u03BC\u03B5\u03BD\u03B5\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",looking:"\u0391\u03BD\u03B1\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7\u2026",verdict:{yes:"\u039D\u03B1\u03B9",no:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",answered:"\u0391\u03C0\u03CC \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",refused:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7"},before:{day:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03BC\u03AD\u03C1\u03B1;",week:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1;",month:"\u039A\u03B1\u03B9 \u03C4\u03BF\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BC\u03AE\u03BD\u03B1;"},evidence:"\u03A4\u03B5\u03BA\u03BC\u03AE\u03C1\u03B9\u03B1",heard:{whole:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03CC\u03BB\u03BF \u03AE \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03BF \u03C4\u03BF \u03B4\u03B9\u03AC\u03C3\u03C4\u03B7\u03BC\u03B1",partly:s=>`\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03CC\u03BD\u03BF \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03BF ${s}. \u03A4\u03BF \u03C5\u03C0\u03CC\u03BB\u03BF\u03B9\u03C0\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF.`,none:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B5\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5."},kind:{conversation:"\u03A3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7",week:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2",before:"\u03A0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",after:"\u039C\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",other:"\u039A\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},more:s=>`\u0395\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7 ${s} \u03B1\u03BA\u03CC\u03BC\u03B7`,clears:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1. \u0391\u03BD \u03C4\u03B7\u03BD \u03B1\u03C6\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C4\u03C1\u03AF\u03B1 \u03BB\u03B5\u03C0\u03C4\u03AC.",clear:"\u039A\u03B1\u03B8\u03B1\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2"}})});function qr({kind:s},t){let e=J(t).kind;return{...k(t).dimension,...$e(t).moments.kind,...be(t).sound,...e}[s]??e.other}function Fr({kind:s,start:t,end:e},n){let o=t.slice(0,10);if(In.includes(s))return ve({first_day:o,last_day:new Date(Ye(e)-1).toISOString()},n,"numeric");let r=[...new Set([us(t,n),us(e,n)])].join("\u2013");return`${V(o,n,{weekday:"short",day:"numeric",month:"short",year:"numeric"})}, ${r}`}function zr({heard:s},t){if(s===null)return h;let e=J(t).heard;return s>=Wr?d`<small>${e.whole}</small>`:d`<small class="partly">
    <i class="gap" style=${D({"--share":`${100*s}%`})}></i>
    ${s?e.partly(gt(Ln*Math.max(1,Math.round(s/Ln)),t)):e.none}
  </small>`}function Br(s,t,e){let[n,o]=ws(s),r=c=>100*Math.min(1,Math.max(0,(Ye(c)-n)/(o-n))),i=c=>d`<i
      class=${In.includes(c.kind)?`stretch ${c.kind}`:""}
      style=${D({left:`${r(c.start)}%`,width:`${r(c.end)-r(c.start)}%`})}
    ></i>`,l=t.filter(c=>Ye(c.end)>n&&Ye(c.start)<o),a=s.first_day===s.last_day?["00:00","12:00","24:00"]:[s.first_day,s.last_day].map(c=>V(c,e,{day:"numeric",month:"short"}));return d`<figure>
    <figcaption class="header"><b>${ve(s,e,"numeric")}</b>${zr(s,e)}</figcaption>
    ${l.length?d`<div aria-hidden="true">
            <div class="line">${l.map(i)}</div>
            <small class="ends">${a.map(c=>d`<span>${c}</span>`)}</small>
          </div>`:h}
  </figure>`}function Vr(s,t){let e=({speaker:o,text:r})=>d`<blockquote><span class="soft">${o??$e(t).held.unnamed}</span> <q>${r}</q></blockquote>`,n=[Fr(s,t),s.people.join(", "),s.rooms.join(", ")].filter(Boolean).join(" \xB7 ");return d`<li><b>${qr(s,t)}</b><small>${n}</small>${s.quotes.map(e)}</li>`}function Un({span:s,versus:t,evidence:e},n,o){return d`${[s,t?.span].map(r=>r&&Br(r,e,o))}
  ${e.length?d`<ol class="rows" role="list" tabindex="-1" aria-label=${J(o).evidence}>
          ${e.slice(0,n).map(r=>Vr(r,o))}
        </ol>`:h}`}var Wr,Ln,In,jn=p(()=>{"use strict";x();Ce();qt();Ft();L();We();P();ys();vs();Wr=.95,Ln=.05,In=["week","before","after"]});var Wn,qn=p(()=>{"use strict";x();Wn=_`
  .level {
    gap: 6px;
  }
  /* It stays on the page while empty, or screen readers would miss the first answer. */
  .reply:not(:has(*)) {
    margin-top: -16px;
  }
  .reply .header:first-child,
  figure .header:first-child {
    margin: 0;
  }
  .reply p {
    max-width: 75ch;
    font-size: 1.05rem;
    line-height: 1.5;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 12px 3px 8px;
    border: 1px solid var(--soft);
    border-radius: 14px;
  }
  /* Never a lamp's colour: "yes" is as often about a quarrel as about a laugh. */
  [data-verdict="yes"],
  [data-verdict="answered"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-verdict="unknown"] {
    border-style: dashed;
  }
  .offers .chip {
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .partly {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .partly i {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid var(--soft);
    border-radius: 50%;
    background: conic-gradient(var(--soft) var(--share), transparent 0), var(--hatch);
  }
  .line {
    position: relative;
    height: 24px;
    margin: 8px 2px 2px;
    border-radius: 4px;
    background: var(--wash);
  }
  .line i {
    position: absolute;
    inset-block: 3px;
    min-width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--accent);
  }
  .line .stretch {
    margin: 0;
    border-inline: 1px solid var(--paper);
  }
  .line .before {
    opacity: 0.4;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .rows li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 18px;
    border-left: 2px solid var(--rule);
  }
  .rows li:last-child {
    padding-bottom: 0;
  }
  .rows li::before {
    content: "";
    position: absolute;
    top: 4px;
    left: -7px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
  }
  blockquote {
    margin: 6px 0 0;
  }
  q {
    white-space: pre-wrap;
  }
`});var Yr,Fn,Kr,Gr,Qr,ce,bs=p(()=>{"use strict";x();M();le();I();O();U();z();ys();jn();qn();vs();Yr=400,Fn=5,Kr=3*6e4,Gr=1e3,Qr={yes:"tick",answered:"tick",no:"dash",unknown:"question",refused:"shield"},ce=class extends C{constructor(){super();this.shown=Fn;this.touched=0;this.suggested=new v(this,()=>({type:"homesense/ask/suggestions",language:this.hass.locale.language}));this.touch=()=>{this.touched=Date.now(),this.watch??(this.watch=window.setInterval(()=>{Date.now()-this.touched>=Kr&&this.clear()},Gr))};this.clear=()=>{window.clearInterval(this.watch),this.turn=this.context=this.failure=this.watch=void 0,this.box?.form?.reset()};for(let e of["pointerdown","keydown","input","wheel"])this.addEventListener(e,this.touch,{passive:!0})}connectedCallback(){super.connectedCallback(),window.addEventListener("pagehide",this.clear)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener("pagehide",this.clear),this.clear()}willUpdate(e){super.willUpdate(e),this.household||this.clear()}get box(){return this.hasUpdated?this.renderRoot.querySelector("input"):null}ask(e){if(!e)return;let[n,{language:o},{country:r}]=[{question:e},this.hass.locale,this.hass.config],i=r&&!o.includes("-")?`${o}-${r}`:o;[this.turn,this.shown,this.failure]=[n,Fn,void 0],this.touch();let l={type:"homesense/ask",question:e,language:o,locale:i,context:this.context};this.hass.connection.sendMessagePromise(l).then(a=>{this.turn===n&&([this.turn,this.context]=[{question:e,answer:a},a.context??void 0],a.verdict!=="refused"&&this.box?.value.trim()===e&&this.box.form?.reset(),this.touch())},a=>{this.turn===n&&([this.turn,this.context,this.failure]=[void 0,void 0,a])})}corner(){let[e,n]=[J(this.hass).level,this.suggested.answer?.level];return n&&d`<small class="level row">${n==="resident"?w("lock"):h}${e[n]}</small>`}body(){let[e,n]=[J(this.hass),this.turn?.answer],o=G(r=>{this.ask(r("question"))});return d`<form class="wrap" autocomplete="off" @submit=${o}>
        <label class="field">
          ${this.context?e.next:e.question}
          <input
            name="question"
            required
            maxlength=${Yr}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
          />
        </label>
        <button class="primary">${e.ask}</button>
      </form>
      ${this.trouble()}
      <div class="reply" tabindex="-1" aria-live="polite" aria-atomic="true">${this.reply()}</div>
      ${n&&this.grounds(n)} ${this.offers(n)} ${n&&this.footer()}`}reply(){if(!this.turn)return h;let[e,{question:n,answer:o}]=[J(this.hass),this.turn],r=o&&d`<b class="verdict" data-verdict=${o.verdict}
        >${w(Qr[o.verdict])}${e.verdict[o.verdict]}</b
      >`;return d`<div class="panel stack">
      <div class="header">
        <h3>${n}</h3>
        ${r}
      </div>
      ${o?d`<p lang=${o.language}>${o.answer}</p>`:d`<small>${e.looking}</small>`}
    </div>`}grounds(e){let n=e.evidence.length-this.shown,o=()=>{this.shown=1/0,this.focusOn(".rows")};return d`${Un(e,this.shown,this.hass)}
    ${n>0?d`<div><button @click=${o}>${J(this.hass).more(n)}</button></div>`:h}`}offers(e){if(this.turn&&!e)return h;let[n,o]=[J(this.hass),e&&Cn(e)],r=e?[...o?[n.before[o]]:[],...e.suggestions]:this.suggested.answer?.questions,i=l=>d`<button class="chip" @click=${()=>{this.ask(l),this.focusOn(".reply")}}>${l}</button>`;return r?.length?d`<div class="offers wrap" role="group" aria-label=${n.suggested}>${r.map(i)}</div>`:h}footer(){let e=J(this.hass),n=()=>{this.clear(),this.focusOn("form button")};return d`<div class="row ruled">
      <small class="grow">${e.clears}</small><button @click=${n}>${e.clear}</button>
    </div>`}};ce.kind={tag:"homesense-ask-card",words:J,size:7,minColumns:9},ce.styles=[E,R,Wn],f([y()],ce.prototype,"turn",2),f([y()],ce.prototype,"shown",2)});var Bt,zn=p(()=>{"use strict";Y();Bt=H({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:s=>`The lamps can light on ${s} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(s,t)=>`${s} of ${t} conversations`,days:(s,t)=>`Talk on ${s} of ${t} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:s=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${s}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var Bn,Jr,xe,$s=p(()=>{"use strict";x();M();Ce();le();I();L();O();We();U();z();zn();Bn=30,Jr=_`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,xe=class extends C{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new v(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:Bn});this.me=new v(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:Bn})}updated(){let n=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(n===this.hidden)return;this.hidden=n;let o={value:!n};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:o,bubbles:!0,composed:!0}))}body({week:e}){let[n,o,r]=[this.progress.answer,this.me.answer,Bt(this.hass)];if(!n)return this.pending(this.progress.failure);let i=[{...r.sentinel,done:n.sentinels>0,link:Ze(this.hass)},{...r.join,done:!!o?.consents.reflection},{...r.enrol,done:!!o?.enrolled},{...r.others,done:n.residents>1}],l=n.sentinels&&n.residents>1?n.earliest:null,a=l&&V(l,this.hass,{weekday:"long",day:"numeric",month:"long"}),c=m=>Math.max(...Object.values(e.lamps).map(g=>g[m])),u=(m,g)=>d`<label
        >${g(c(m),e.needs[m])}<progress max=${e.needs[m]} value=${c(m)}></progress
      ></label>`;return d`<p class="lead">${n.lit?r.lit:a?r.earliest(a):r.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${r.steps}>
          ${i.map((m,g)=>d`<li class="row ${m.done?"done":""}">
                <span class="number" role="img" aria-label=${m.done?r.done:r.toDo}>
                  ${m.done?w("tick"):g+1}
                </span>
                <p><b>${m.name}</b><small>${m.help} ${m.done?h:m.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${r.heard}</b><small>${r.counted}</small></p>
          ${u("exchanges",r.conversations)} ${u("days",r.days)} ${this.days(n)}
        </section>
      </div>`}days({days:e}){let n=({day:o,coverage:r})=>d`<li>
        <i class=${r===null?"ahead":""} style=${D({"--heard":`${100*(r??0)}%`})}></i>
        <small>${V(o,this.hass,{weekday:"short"})}</small>
        ${r===null?h:d`<span class="unseen">${gt(r,this.hass)}</span>`}
      </li>`;return d`<div>
      <p id="listened">${Bt(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(n)}
      </ul>
    </div>`}};xe.kind={tag:"homesense-first-week-card",words:Bt,size:7,minColumns:9},xe.styles=[E,R,Jr],f([B({type:Boolean})],xe.prototype,"preview",2)});var Vn,Yn=p(()=>{"use strict";x();Vn=_`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function qe(s,t){let e=[];return s.forEach((n,o)=>{if(!t(n))return;let r=e[e.length-1];r?.[1]===o-1?r[1]=o:e.push([o,o])}),e}var xs=p(()=>{"use strict"});function Gn(s,t){let e=(n,o)=>ks(s,o)%Zr?h:d`<small style=${Vt(s,[o,o])}>${pt(ks(s,o),t)}</small>`;return d`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${s.hours.map(e)}</div>
  </div>`}function Qn(s,t,e,n){let o=be(n),r=t.slice(0,s.hours_over),i=(l,a,c)=>{let u=qe(r,c),m=u.map(([g,$])=>[g,$+1].map(S=>pt(ks(s,S),n)).join("\u2013"));return d`<div class="lane ${l}" role="img" aria-label="${a}: ${m.join(", ")||o.none}">
      <small>${a}</small>
      <div>
        ${qe(r,g=>g!==null).map(g=>d`<i class="heard" style=${Vt(s,g)}></i>`)}
        ${qe(r,g=>g===null).map(g=>d`<i class="gap" style=${Vt(s,g)}></i>`)}
        ${u.map((g,$)=>d`<i class="bar" title=${m[$]} style=${Vt(s,g)}></i>`)}
      </div>
    </div>`};return[i("listened",o.listened,l=>l!==null),e.filter(l=>r.some(a=>a?.includes(l))).map(l=>i(l,o.sound[l],a=>!!a?.includes(l)))]}var Kn,Zr,ks,Vt,Jn=p(()=>{"use strict";x();Ce();L();xs();qt();Kn=["cooking","water_use","media","laughter","dog","alarm"],Zr=6,ks=(s,t)=>Number(s.hours[t]?.slice(11,13)??0),Vt=(s,[t,e])=>D({left:`${100*t/s.hours.length}%`,width:`${100*(e+1-t)/s.hours.length}%`})});function ti({name:s,room:t,online:e},{problems:n,pause:o,rooms:r,ready:i,broker:l}){let a=u=>n.some(m=>m.kind===u&&m.subject===s),c=r.find(u=>u.id===t)?.mode??"off";return a("sentinel_clash")?"clash":!e||!l?"offline":a("sentinel_deaf")?"deaf":c==="off"?c:o.paused?"paused":i?c==="full"?"listening":c:"starting"}var Xr,ei,Zn,te,_s=p(()=>{"use strict";x();M();le();I();L();O();U();z();P();Yn();Jn();qt();Xr=10,ei=300,Zn={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};te=class extends C{constructor(){super(...arguments);this.muted=[];this.sentinels=new v(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>Xr});this.house=new v(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>ei})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[n,o,r]=[this.sentinels.answer?.sentinels,this.house.answer,be(this.hass)];if(!n)return this.pending(this.sentinels.failure);if(!n.length)return d`<p class="notice">
        ${w("microphone")}<span>${k(this.hass).noSentinel} ${Ze(this.hass)}</span>
      </p>`;let i=a=>{let c=ti(a,e);return d`<li class="notice ${Zn[c]?"":"warn"}" data-health=${c}>
        ${w(Zn[c]??"warning")}
        <p><b>${a.name}</b><small>${r.health[c]}</small></p>
      </li>`},l=e.problems.some(a=>a.kind==="falling_behind");return d`<ul class="sentinels" role="list" aria-label=${r.sentinels}>
        ${n.map(i)}
      </ul>
      ${l?d`<p class="notice warn">${w("clock")}${r.behind}</p>`:h}
      ${o?this.sounds(o,e):this.pending(this.house.failure)}`}sounds(e,{ready:n,models:o}){let r=be(this.hass),i=e.rooms.flatMap(({hours:b,...A})=>b?[{...A,hours:b}]:[]),l=e.rooms.filter(b=>!b.hours).map(b=>b.name),a=i.find(b=>b.id===this.room),c=a?[a]:i,u=Kn.filter(b=>c.some(A=>A.hours.some(re=>re?.includes(b)))),m=u.filter(b=>!this.muted.includes(b)),g=b=>()=>this.muted=this.muted.includes(b)?this.muted.filter(A=>A!==b):[...this.muted,b],$=d`<div class="wrap" role="group" aria-label=${r.rooms}>
      ${q(r.all,!a,()=>this.room=void 0)}
      ${i.map(b=>q(b.name,b===a,()=>this.room=b.id))}
    </div>`,S=d`<div class="wrap kinds" role="group" aria-label=${r.kinds}>
      ${u.map(b=>q(d`<i class="swatch ${b}"></i>${r.sound[b]}`,m.includes(b),g(b)))}
    </div>`;return d`<div class="header ruled">
        <h3>${r.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?$:h} ${u.length?S:h}</div>
      ${c.length?Gn(e,this.hass):h}
      ${c.map(b=>d`<section class="room stack">
            <h4>${b.name}</h4>
            ${Qn(e,b.hours,m,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${k(this.hass).unheard}</span>
      </div>
      <small>
        ${n&&!o.sounds?r.soundsOff:h}
        ${l.length?r.hidden(l.join(", ")):h} ${r.never}
      </small>`}days({day:e,first_day:n,last_day:o}){let r=be(this.hass),i=l=>n<=l&&l<=o?()=>this.day=l===o?void 0:l:void 0;return Je(e===o?r.today:V(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:r.earlier,go:i(ye(e,-1))},{label:r.later,go:i(ye(e,1))})}};te.kind={tag:"homesense-house-card",words:be,size:12,minColumns:9},te.styles=[E,R,Vn],f([y()],te.prototype,"day",2),f([y()],te.prototype,"room",2),f([y()],te.prototype,"muted",2)});var Xn,eo,to=p(()=>{ie();ut();Lt();Xn=(s,t,e)=>{let n=new Map;for(let o=t;o<=e;o++)n.set(s[o],o);return n},eo=Te(class extends de{constructor(s){if(super(s),s.type!==X.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let n;e===void 0?e=t:t!==void 0&&(n=t);let o=[],r=[],i=0;for(let l of s)o[i]=n?n(l,i):i,r[i]=e(l,i),i++;return{values:r,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,n]){let o=_n(s),{values:r,keys:i}=this.dt(t,e,n);if(!Array.isArray(o))return this.ut=i,r;let l=this.ut??(this.ut=[]),a=[],c,u,m=0,g=o.length-1,$=0,S=r.length-1;for(;m<=g&&$<=S;)if(o[m]===null)m++;else if(o[g]===null)g--;else if(l[m]===i[$])a[$]=He(o[m],r[$]),m++,$++;else if(l[g]===i[S])a[S]=He(o[g],r[S]),g--,S--;else if(l[m]===i[S])a[S]=He(o[m],r[S]),Ge(s,a[S+1],o[m]),m++,S--;else if(l[g]===i[$])a[$]=He(o[g],r[$]),Ge(s,o[m],o[g]),g--,$++;else if(c===void 0&&(c=Xn(i,$,S),u=Xn(l,m,g)),c.has(l[m]))if(c.has(l[g])){let b=u.get(i[$]),A=b!==void 0?o[b]:null;if(A===null){let re=Ge(s,o[m]);He(re,r[$]),a[$]=re}else a[$]=He(A,r[$]),Ge(s,o[m],A),o[b]=null;$++}else Nt(o[g]),g--;else Nt(o[m]),m++;for(;$<=S;){let b=Ge(s,a[S+1]);He(b,r[$]),a[$++]=b}for(;m<=g;){let b=o[m++];b!==null&&Nt(b)}return this.ut=i,Qe(s,a),j}})});var so=p(()=>{to()});function Ss(s,t){let[e,n]=[0,0];return o=>{let r=[];for(let i of o){for(;n<t;n+=s)r.push(e+(i-e)*n/t);[e,n]=[i,n-t]}return r}}function no(s){let t=new DataView(new ArrayBuffer(2*s.length));return s.forEach((e,n)=>{t.setInt16(2*n,Math.max(-32768,Math.min(32767,Math.round(e*32768))),!0)}),new Uint8Array(t.buffer)}function oo(s){let t=new DataView(Uint8Array.from(atob(s),e=>e.charCodeAt(0)).buffer);return Float32Array.from({length:t.byteLength>>1},(e,n)=>t.getInt16(2*n,!0)/32768)}var ro=p(()=>{"use strict"});function Kt(){return window.isSecureContext?"mediaDevices"in navigator&&"AudioContext"in window?void 0:"unsupported":"insecure"}var ao,si,ni,oi,ri,As,ii,Yt,Es=p(()=>{"use strict";ro();ao=480,si=7e3,ni=[-5.72,-3.01,5.72],oi=.1,ri=.7,As=1024,ii=`registerProcessor("tap", class extends AudioWorkletProcessor {
  block = new Float32Array(${As});
  filled = 0;
  process([[input = new Float32Array(128)]]) {
    for (const sample of input) {
      this.block[this.filled++] = sample;
      if (this.filled < ${As}) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});`;Yt=class{constructor(){this.context=new AudioContext;this.speaker=this.lowPass(this.context.destination);this.widen=Ss(16e3,this.context.sampleRate);this.nodes=[];this.closed=!1;this.due=0}async open(t,e){this.resume();let n={echoCancellation:!0,noiseSuppression:!0,autoGainControl:!0,channelCount:1},o=this.stream=await navigator.mediaDevices.getUserMedia({audio:n});if(this.closed){this.close();return}for(let c of o.getTracks())c.addEventListener("ended",e);let[r,i]=[Ss(this.context.sampleRate,16e3),[]],l=await this.tap(c=>{for(i.push(...r(c));i.length>=ao;)t(no(i.splice(0,ao)))}),a=this.context.createMediaStreamSource(o);a.connect(this.lowPass(l)),l.connect(this.context.destination),this.nodes=[a,l],this.resume(),this.keepAwake()}play(t){let{currentTime:e,sampleRate:n}=this.context,o=this.widen(oo(t));if(!o.length||this.due>(e+ri)*n)return;this.due<=e*n&&(this.due=Math.round((e+oi)*n));let[r,i]=[this.context.createBufferSource(),this.context.createBuffer(1,o.length,n)];i.getChannelData(0).set(o),r.buffer=i,r.connect(this.speaker),r.start(this.due/n),this.due+=o.length}close(){this.closed=!0;for(let t of this.stream?.getTracks()??[])t.stop();for(let t of this.nodes.splice(0))t.disconnect();this.awake?.release().catch(()=>{}),this.context.close().catch(()=>{})}resume(){this.context.resume().catch(()=>{})}async keepAwake(){"wakeLock"in navigator&&(this.awake=await navigator.wakeLock.request("screen").catch(()=>{})),this.closed&&this.close()}lowPass(t){return ni.reduce((e,n)=>{let o=new BiquadFilterNode(this.context,{frequency:Math.min(si,.45*this.context.sampleRate),Q:n});return o.connect(e),o},t)}async tap(t){let e=URL.createObjectURL(new Blob([ii],{type:"text/javascript"}));try{await this.context.audioWorklet.addModule(e);let n=new AudioWorkletNode(this.context,"tap",{channelCount:1,channelCountMode:"explicit"});return n.port.onmessage=o=>{t(o.data)},n}catch{let n=this.context.createScriptProcessor(2*As,1,1);return n.onaudioprocess=o=>{t(o.inputBuffer.getChannelData(0))},n}finally{URL.revokeObjectURL(e)}}}});var ai,li,Gt,lo=p(()=>{"use strict";Es();ai=32e3,li={NotAllowedError:"microphone_denied",SecurityError:"microphone_denied",NotFoundError:"microphone_missing"},Gt=class{constructor(t,e,n){this.person=t;this.connection=e;this.changed=n;this.stage="microphone";this.reason="";this.connected=!0;this.hangUp=()=>{this.end("you")};this.take=t=>{if(!this.over)switch(t.type){case"ready":this.handler=t.handler_id;break;case"audio":this.stage==="open"&&this.handset?.play(t.pcm);break;case"ringing":case"open":this.stage=t.type,t.type==="open"&&(this.opened=Date.now()),this.changed();break;case"refused":case"ended":this.end(t.reason,t.type)}};this.send=t=>{let{socket:e}=this.connection;this.stage!=="open"||this.handler===void 0||e?.readyState!==WebSocket.OPEN||e.bufferedAmount<=ai&&e.send(Uint8Array.of(this.handler,...t))};this.drop=()=>{this.connected=!1,this.end("disconnected")};e.addEventListener("disconnected",this.drop),window.addEventListener("pagehide",this.hangUp),this.dial()}get over(){return this.stage==="refused"||this.stage==="ended"}end(t,e="ended"){this.over||([this.stage,this.reason]=[e,t],this.handset?.close(),window.removeEventListener("pagehide",this.hangUp),this.connection.removeEventListener("disconnected",this.drop),this.leave(),this.changed())}async dial(){try{this.handset=new Yt,await this.handset.open(this.send,()=>{this.end("microphone_lost")})}catch(e){this.end(li[e.name]??"microphone_failed","refused")}if(this.over)return;this.stage="dialling",this.changed();let t={type:"homesense/call",resident_id:this.person.id};this.connection.subscribeMessage(this.take,t,{resubscribe:!1}).then(e=>{this.unsubscribe=e,this.over&&this.leave()},e=>{this.end(e.code??"other","refused")})}leave(){this.connected&&this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}}});var co,ho=p(()=>{"use strict";co={picker:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 HomeSense",description:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AE \u03C3\u03C4\u03B5\u03AF\u03BB\u03C4\u03B5 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1, \u03CC\u03C0\u03BF\u03C5 \u03BA\u03B9 \u03B1\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},title:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",nobody:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2. \u039F \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",tooOld:"\u0397 \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",call:"\u039A\u03BB\u03AE\u03C3\u03B7",callName:s=>`\u039A\u03BB\u03AE\u03C3\u03B7: ${s}`,hangUp:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2",close:"\u039A\u03BB\u03B5\u03AF\u03C3\u03B9\u03BC\u03BF",takeTurns:"\u0391\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC. \u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03B7\u03C7\u03BF\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD.",place:{unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",probably:s=>`\u039C\u03AC\u03BB\u03BB\u03BF\u03BD: ${s}`,now:"\u03BC\u03CC\u03BB\u03B9\u03C2 \u03C4\u03CE\u03C1\u03B1",ago:s=>`\u03C0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC ${s}`},hindrance:{insecure:"\u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2 \u03B4\u03B5\u03BD \u03C4\u03BF \u03B4\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03B5 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1 \u03BC\u03B5 \u03B1\u03C0\u03BB\u03CC HTTP. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03BA\u03B1\u03BB\u03AD\u03C3\u03B5\u03C4\u03B5, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE.",unsupported:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE."},stage:{microphone:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03B3\u03B9\u03B1 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2\u2026",dialling:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B7\u2026",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC\u2026",open:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u03A3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03CD\u03BD."},refused:{no_consent:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",no_speaker:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF.",busy:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7. \u03A4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC.",not_found:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD.",not_allowed:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03B1\u03BB\u03B5\u03AF.",microphone_denied:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03B5\u03C0\u03B9\u03C4\u03C1\u03AC\u03C0\u03B7\u03BA\u03B5. \u0395\u03C0\u03B9\u03C4\u03C1\u03AD\u03C8\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC.",microphone_missing:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",microphone_failed:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u038A\u03C3\u03C9\u03C2 \u03C4\u03BF \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03AC\u03BB\u03BB\u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."},ended:{you:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03B1\u03C4\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",hung_up:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC.",no_answer:"\u0394\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",silence:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03BC\u03B5\u03B3\u03AC\u03BB\u03B7 \u03C3\u03B9\u03C9\u03C0\u03AE.",time_limit:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03C6\u03C4\u03B1\u03C3\u03B5 \u03C4\u03BF \u03CC\u03C1\u03B9\u03BF \u03C4\u03C9\u03BD 15 \u03BB\u03B5\u03C0\u03C4\u03CE\u03BD.",paused:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03BC\u03C0\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.",interrupted:"\u039C\u03B9\u03B1 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03C5\u03C3\u03B1 \u03B1\u03BD\u03B1\u03BA\u03BF\u03AF\u03BD\u03C9\u03C3\u03B7 \u03B4\u03B9\u03AD\u03BA\u03BF\u03C8\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B5.",disconnected:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C7\u03AC\u03B8\u03B7\u03BA\u03B5 \u03B7 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03BF Home Assistant.",microphone_lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B7\u03C3\u03B5 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5."},message:{name:"\u039C\u03AE\u03BD\u03C5\u03BC\u03B1",to:s=>`\u039C\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03C1\u03BF\u03C2: ${s}`,ifUnknown:"\u0391\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",fallback:{wait:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1",everywhere:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C0\u03B1\u03BD\u03C4\u03BF\u03CD",phone:"\u03A3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF"},send:"\u0391\u03C0\u03BF\u03C3\u03C4\u03BF\u03BB\u03AE",sending:"\u0391\u03C0\u03BF\u03C3\u03C4\u03AD\u03BB\u03BB\u03B5\u03C4\u03B1\u03B9\u2026",cloud:"\u03A4\u03BF \u03B5\u03BA\u03C6\u03C9\u03BD\u03B5\u03AF \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u0391\u03C5\u03C4\u03AE \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C4\u03B7\u03BB\u03B5\u03C6\u03CE\u03BD\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 cloud.",played:"\u03A4\u03BF \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",pushed:"\u03A3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",waiting:{not_heard:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BE\u03B1\u03BD\u03AC \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C4\u03BF\u03C5 \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",no_speaker:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B2\u03C1\u03B5\u03B8\u03B5\u03AF \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",quiet_hours:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2. \u0398\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03B1\u03BD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",busy:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC \u03C4\u03BF\u03C5.",private:"\u03A0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C6\u03B8\u03B7\u03BA\u03B5. \u039F \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03B4\u03B5\u03BD \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03CC \u03C4\u03BF\u03C5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03BC\u03AC\u03B8\u03B5\u03C4\u03B5 \u03B1\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",other:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},failed:{no_consent:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",no_speaker:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B7\u03C7\u03B5\u03AF\u03BF \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF.",no_audio:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03B4\u03B5\u03BD \u03AD\u03B4\u03C9\u03C3\u03B5 \u03AE\u03C7\u03BF. \u0395\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03CC\u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03C1\u03C5\u03B8\u03BC\u03B9\u03C3\u03C4\u03B5\u03AF.",no_phone:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",quiet_hours:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2.",busy:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03C0\u03AC\u03C1\u03B1 \u03C0\u03BF\u03BB\u03BB\u03AC \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1.",other:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5."}},household:"\u0393\u03B9\u03B1 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",quiet:{name:"\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C7\u03C4\u03C5\u03C0\u03AC \u03BC\u03CC\u03BD\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2."},carry:{name:"\u039C\u03B5\u03C4\u03B1\u03C6\u03BF\u03C1\u03AC \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C9\u03BD",help:"\u039C\u03B9\u03B1 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C0\u03BF\u03C5 \u03B1\u03C1\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9, \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."}}});var po,mo=p(()=>{"use strict";po={picker:{name:"HomeSense intercom",description:"Call someone, or send a message, to wherever they are at home."},title:"Intercom",nobody:"Nobody else has joined yet. Each person joins in the Me card.",tooOld:"The intercom needs a newer HomeSense add-on.",call:"Call",callName:s=>`Call ${s}`,hangUp:"Hang up",close:"Close",takeTurns:"One side is heard at a time. Calls are never recorded.",place:{unknown:"Room not known",probably:s=>`Probably ${s}`,now:"just now",ago:s=>`${s} ago`},hindrance:{insecure:"Calls need a microphone, and browsers give none to a page on plain HTTP. Open Home Assistant at an https:// address to call. Messages work here.",unsupported:"This browser or app gives pages no microphone, so it cannot call. Messages work here."},stage:{microphone:"Waiting for your microphone\u2026",dialling:"Calling\u2026",ringing:"Ringing\u2026",open:"The call is open. They can hear you."},refused:{no_consent:"They have not agreed to the intercom. They can do so in the Me card.",paused:"Listening is paused, so no call can be made.",no_speaker:"No room that they take calls in has a sentinel with a speaker.",busy:"Another call is under way. The house takes one at a time.",not_found:"They are no longer a resident.",not_allowed:"This login may not make calls.",microphone_denied:"The microphone was not allowed. Allow it in the browser\u2019s or the app\u2019s settings, and call again.",microphone_missing:"This device has no microphone.",microphone_failed:"The microphone could not be opened. Another app may be using it.",other:"The call could not be made. Please try again."},ended:{you:"You hung up.",hung_up:"The call was ended at the other end.",no_answer:"There was no answer.",silence:"The call ended after a long silence.",time_limit:"The call reached its limit of 15 minutes.",paused:"The call ended because listening was paused.",interrupted:"An urgent announcement ended the call.",lost:"The call was cut off.",disconnected:"The call ended because the connection to Home Assistant dropped.",microphone_lost:"The call ended because your microphone stopped.",other:"The call has ended."},message:{name:"Message",to:s=>`Message to ${s}`,ifUnknown:"If their room is not known",fallback:{wait:"Wait, up to an hour",everywhere:"Play it everywhere",phone:"Send to their phone"},send:"Send",sending:"Sending\u2026",cloud:"It is read out by Home Assistant\u2019s text-to-speech. That, and a phone\u2019s notifications, may be cloud services.",played:"It was played.",pushed:"It was sent to their phone.",waiting:{not_heard:"It waits until they are next heard, for up to an hour.",no_speaker:"It waits until they are in a room with a speaker, for up to an hour.",quiet_hours:"It is quiet hours. It plays if they end within the hour.",busy:"It waits for its turn.",private:"It was taken. They do not share their room, so you are not told whether it plays.",other:"It waits, for up to an hour."},failed:{no_consent:"Not sent: they have not agreed to the intercom.",no_speaker:"Not sent: there is no speaker to play it.",no_audio:"Not sent: Home Assistant\u2019s text-to-speech gave no sound. Check that one is set up.",no_phone:"Not sent: their phone could not be reached.",quiet_hours:"Not sent: it is quiet hours.",busy:"Not sent: too many messages are waiting.",other:"It was not sent."}},household:"For the whole household",quiet:{name:"Quiet hours",help:"Messages wait unless they are urgent, and a call rings only where its person is known to be."},carry:{name:"Carry questions",help:"A question that begins with someone\u2019s name is played to them, if they are known to be in another room."}}});var se,Ts=p(()=>{"use strict";Y();ho();mo();se=H(po,{el:co})});var di,ci,hi,Me,uo=p(()=>{"use strict";x();M();I();O();Ue();z();Ts();di=300,ci=["wait","everywhere","phone"],hi=_`
  .text {
    flex: 3 1 260px;
  }
  .field:not(.text) {
    flex-basis: 170px;
  }
`,Me=class extends Z{constructor(){super(...arguments);this.sending=!1;this.send=G((e,n)=>{let o=e("text");if(!o||this.busy)return;[this.sending,this.result]=[!0,void 0];let r={type:"homesense/announce",residents:[this.person.id],text:o,if_unknown:e("fallback")};this.act(r,({results:[i]})=>{[this.sending,this.result]=[!1,i],i?.outcome!=="failed"&&e("text")===o&&n.reset()})})}firstUpdated(){this.renderRoot.querySelector("input")?.focus()}get busy(){return this.sending&&!this.failure}render(){let e=se(this.hass).message;return d`<div class="panel stack">
      <form class="wrap" @submit=${this.send}>
        <label class="field text">
          ${e.to(this.person.name)}
          <input name="text" required maxlength=${di} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="field">
          ${e.ifUnknown}
          <select name="fallback">
            ${ci.map(n=>d`<option value=${n}>${e.fallback[n]}</option>`)}
          </select>
        </label>
        <button class="primary" aria-disabled=${this.busy}>${e.send}</button>
      </form>
      <div aria-live="polite">${this.outcome()}</div>
      ${this.trouble()}
    </div>`}outcome(){let[e,{result:n}]=[se(this.hass).message,this];if(!n)return d`<small>${this.busy?e.sending:e.cloud}</small>`;let{outcome:o,reason:r,phone:i}=n,l=o==="played"?{}:e[o],a=o==="played"?i?e.pushed:e.played:l[r??""]??l.other,c={played:"tick",waiting:"clock",failed:"warning"}[o];return a?d`<p class="row">${w(c)}${a}</p>`:h}};Me.styles=[E,hi],f([B({attribute:!1})],Me.prototype,"person",2),f([y()],Me.prototype,"sending",2),f([y()],Me.prototype,"result",2)});var go,fo=p(()=>{"use strict";x();go=_`
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 500;
  }
  .call {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 24px 16px;
    text-align: center;
  }
  .call .initial {
    width: 72px;
    height: 72px;
    margin-bottom: 4px;
    font-size: 2rem;
  }
  .call[data-stage="open"] .initial {
    background: var(--green);
    color: var(--on-green);
  }
  .call b {
    font-size: 1.2rem;
  }
  .call button {
    min-width: 160px;
    min-height: 48px;
    margin-top: 6px;
    border-radius: 24px;
  }
  [role="timer"] {
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .call[data-stage="ringing"] .initial {
      animation: ring 1.6s ease-out infinite;
    }
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  [aria-expanded="true"] {
    background-color: var(--tint);
  }
  .person button {
    flex: none;
  }
  .person .primary[aria-disabled="true"] {
    border-color: var(--rule);
    color: inherit;
  }
  details.ruled {
    margin-bottom: -8px;
    padding-top: 7px;
  }
  details .stack {
    padding: 4px 0 8px;
  }
  @container (max-width: 440px) {
    .person button {
      width: 44px;
      height: 44px;
      padding: 0;
      border-radius: 50%;
    }
    .person button span {
      display: none;
    }
  }
`});var pi,mi,wo,he,Hs=p(()=>{"use strict";x();M();so();le();I();L();O();Ue();U();mt();z();lo();Es();uo();fo();Ts();N("homesense-intercom-message",Me);pi=60,mi=.75,wo=s=>d`<span class="initial" aria-hidden="true">${Array.from(s)[0]}</span>`,he=class extends C{constructor(){super(...arguments);this.me=new v(this,()=>({type:"homesense/residents/get"}));this.everyone=new v(this,()=>({type:"homesense/residents/list"}),{fresh:()=>pi})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}willUpdate(e){super.willUpdate(e),this.household||this.call?.end("lost")}updated(){if(window.clearTimeout(this.tick),this.call?.stage!=="open")return;let e=1e3-(Date.now()-(this.call.opened??0))%1e3;this.tick=window.setTimeout(()=>{this.requestUpdate()},e)}dial(e){Kt()||this.call?.over===!1||(this.call=new Gt(e,this.hass.connection,()=>{this.requestUpdate()}),this.focusOn(".call button"))}absent(){return[this.call&&d`<p role="alert">${this.ending(this.call)}</p>`,super.absent()]}body(e){let[n,{voice:o},r]=[se(this.hass),e,Ee(e,this.hass)];if(!o)return d`<p class="notice">${w("warning")}${n.tooOld}</p>`;if(this.call)return this.calling(this.call);let i=Kt(),l=a=>{this.act({type:"homesense/voice/settings",...a})};return d`${r&&d`<p class="notice" role="status">${w(r.icon)}${r.text}</p>`}
      ${i&&d`<p class="notice warn" id="why">${w("muted")}${n.hindrance[i]}</p>`}
      ${this.people(e)}
      <details class="ruled">
        <summary>${n.household}</summary>
        <div class="stack">
          ${Wt(n.quiet,o.quiet_hours,this.hass,a=>{l({quiet_hours:a})})}
          ${ee(n.carry.name,n.carry.help,o.carry_questions,a=>{l({carry_questions:a})})}
          ${this.trouble()}
        </div>
      </details>`}people(e){let{answer:n,failure:o}=this.everyone;if(!n||!(this.me.answer??this.me.failure))return this.pending(o);let r=n.residents.filter(i=>i.id!==this.me.answer?.id);return r.length?d`<ul class="stack" role="list">
      ${eo(r,i=>i.id,i=>this.person(i,e))}
    </ul>`:d`<p class="soft">${se(this.hass).nobody}</p>`}person(e,n){let[o,r,i]=[se(this.hass),this.writing===e.id,!!Kt()];return d`<li class="stack">
      <div class="person row">
        ${wo(e.name)}
        <span class="grow"><b>${e.name}</b><small>${this.place(e,n)}</small></span>
        <button
          aria-label=${o.message.to(e.name)}
          aria-expanded=${r}
          @click=${()=>this.writing=r?void 0:e.id}
        >
          ${w("message")}<span>${o.message.name}</span>
        </button>
        <button
          class="primary"
          data-calls=${e.id}
          aria-label=${o.callName(e.name)}
          aria-disabled=${i}
          aria-describedby=${i?"why":h}
          @click=${()=>{this.dial(e)}}
        >
          ${w("phone")}<span>${o.call}</span>
        </button>
      </div>
      ${r?d`<homesense-intercom-message .hass=${this.hass} .person=${e}></homesense-intercom-message>`:h}
    </li>`}place({id:e},{voice:n,rooms:o}){let[r,i]=[se(this.hass).place,n?.residents.find(c=>c.id===e)];if(!i?.room)return i?r.unknown:h;let l=(o.find(c=>c.id===i.room)??this.hass.areas?.[i.room])?.name??i.room,a=i.age_minutes?r.ago(we(i.age_minutes,"minute",this.hass)):r.now;return`${(i.confidence??0)<mi?r.probably(l):l} \xB7 ${a}`}ending({stage:e,reason:n}){let o=se(this.hass)[e==="refused"?e:"ended"];return o[n]??o.other}calling(e){let[n,{person:o,stage:r,opened:i,over:l}]=[se(this.hass),e],a=()=>{[this.call,this.writing]=[void 0,void 0],this.focusOn(`[data-calls="${CSS.escape(o.id)}"]`)},c=r==="open"&&i?(Date.now()-i)/1e3:void 0;return d`<div class="call panel" data-stage=${r}>
      ${wo(o.name)}<b>${o.name}</b>
      <p id="stage" role="status">
        ${r==="refused"||r==="ended"?this.ending(e):n.stage[r]}
      </p>
      ${c===void 0?h:d`<p role="timer">${Ke(c)}</p>
              <small>${n.takeTurns}</small>`}
      <button class=${l?"":"danger"} aria-describedby="stage" @click=${l?a:e.hangUp}>
        ${l?n.close:n.hangUp}
      </button>
    </div>`}};he.kind={tag:"homesense-intercom-card",words:se,size:6,minColumns:9},he.styles=[E,R,go],f([y()],he.prototype,"call",2),f([y()],he.prototype,"writing",2)});var Xe,yo,vo,ft=p(()=>{"use strict";Xe=["warmth","joy","withdrawal","tension"],yo=["full","safety_only","off"],vo=["reflection","share_room","intercom","care","ambience"]});function gi({colour:s,progress:t}){switch(s){case"green":return W`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${bo("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return W`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${bo("M83 76v7.5m0 6v.1")}`;case"grey":return W`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${t?W`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${t} 1" transform="rotate(-90 50 50)"/>`:h}`}}function $o(s,t){return d`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${gi(t)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${ui[s]}</g>
  </svg>`}function xo(s,t){return d`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${s===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${s?W`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${s} 10"
            transform="rotate(-90 50 50)"/>`:h}
    <text x="50" y="61">${t}</text>
  </svg>`}var ui,bo,ko=p(()=>{"use strict";x();ui={warmth:W`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:W`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:W`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:W`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},bo=s=>W`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${s}/>`});var ke,Qt=p(()=>{"use strict";Y();ke=H({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(s,t)=>`${s} of ${t} conversations so far`,exchangesThen:(s,t)=>`${s} of the ${t} conversations needed`,days:(s,t)=>`Talk on ${s} of the ${t} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(s,t)=>`This week is at ${s}. The lamp is green from ${t} up.`,unwelcome:(s,t)=>`This week is at ${s}. The lamp is green below ${t}.`,higher:s=>`That is more than our usual ${s}.`,usual:s=>`That is about our usual ${s}.`,lower:s=>`That is less than our usual ${s}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(s,t)=>`Grey is not green: a lamp needs ${s} conversations on ${t} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,exchangesThen:(s,t)=>`${s} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${t} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${t}.`,higher:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,usual:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,lower:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(s,t)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${t} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function _o(s,t,e){let{grey:n}=ke(e);if(!t)return{colour:"grey",...n.unknown};let o=t.lamps[s];if(o.state!=="grey")return{colour:o.state,...ke(e)[o.state][s]};let{exchanges:r,days:i}=t.needs,l={colour:"grey",word:k(e).tooLittle,progress:Math.min(o.exchanges/r,o.days/i)};switch(o.reason){case"too_few_exchanges":return{...l,detail:n[t.past?"exchangesThen":"exchanges"](o.exchanges,r)};case"too_few_days":return{...l,detail:n.days(o.days,i)};case"cannot_judge":return{colour:"grey",...n.cannotJudge};case"none_heard_yet":return{colour:"grey",...n.noneYet};default:return{colour:"grey",...n.unknown}}}var So=p(()=>{"use strict";P();Qt()});var Ao,Eo=p(()=>{"use strict";x();Ao=_`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function wi(s,{baseline:t,trend:e},n,o){let r=ke(o).why,i=Math.max(fi,s,t??0),l=m=>`${100*m/i}%`,[a,c]=n?["amber","green"]:["green","amber"],u={"--line":l(To),"--below":`var(--${a})`,"--above":`var(--${c})`};return d`<div class="scale" style=${D(u)}>
      ${t===null?h:d`<i class="usual" style=${D({left:l(t)})}></i>`}
      <i class="now" style=${D({left:l(s)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${r.thisWeek}</span>
      ${t===null?h:d`<span><i class="usual"></i>${r.ourUsual}</span>`}
    </div>
    <p>
      ${r[n?"welcome":"unwelcome"](Q(s,o,2),Q(To,o,2))}
      ${e&&t!==null?r[e](Q(t,o,2)):r.noUsual}
    </p>
    <small>${r.machine}</small>`}function Co(s,t,e){let n=ke(e).why,o=t.lamps[s],r={none_heard_yet:n.noneYet,cannot_judge:n.cannotJudge};return d`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${k(e).dimension[s]}</b><small>${n.about[s]}</small></p>
    ${o.value===null?d`<p>${r[o.reason??""]??n.needs(t.needs.exchanges,t.needs.days)}</p>`:wi(o.value,o,s==="warmth"||s==="joy",e)}
  </section>`}var To,fi,Ho,Mo=p(()=>{"use strict";x();Ce();We();P();Qt();To=.15,fi=.6,Ho=_`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var yi,vi,pe,Cs=p(()=>{"use strict";x();M();le();I();L();ft();O();We();U();mt();z();P();ko();So();Eo();Mo();Qt();yi=48,vi=12e4,pe=class extends C{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new v(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let n=e.clientX-this.touchedAt;this.swiped=Math.abs(n)>=yi,this.swiped&&this.turn(Math.sign(n))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,n=this.trends.answer?.weeks.filter(o=>o.last_day<e.last_day)??[];return[e,...n.reverse().map(o=>({...o,needs:e.needs,past:!0}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,vi)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:n,laterWeek:o}=k(this.hass),r=ve(this.week??e.week,this.hass);return Je(r,{label:n,go:this.turn(1)},{label:o,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,n=Ee(this.household,this.hass);return d`<div class="status" role="status">
        ${n&&d`<p class="notice" data-status=${n.kind}>${w(n.icon)}${n.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${Xe.map(o=>this.lamp(o))}
      </ul>
      ${e&&this.explained?Co(this.explained,e,this.hass):h} ${e&&this.footer(e)}`}lamp(e){let n=k(this.hass),o=_o(e,this.week,this.hass),r=n.dimension[e],i=[`${r}: ${o.word}`,o.detail,n.colour[o.colour]].filter(Boolean),l=a=>{(!this.swiped||!a.detail)&&(this.explained=this.explained===e?void 0:e)};return d`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${o.colour}
        @click=${l}
      >
        ${$o(e,o)}
        <span class="name">${r}</span>
        <span class="word">${o.word}</span>
        <span class="detail">${o.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:n}){let[o,r]=[k(this.hass),ke(this.hass)],i=e===null?"":Q(e,this.hass),l=n?zt(n,this.hass):"";return d`<div class="footer row ruled">
      ${xo(e,i)}
      <p class="grow">
        <b>${o.connection}${i&&`: ${o.outOfTen(i)}`}</b>
        <small>${i?l:r.noConnection}</small>
      </p>
      <small class="hint">${r.hint}</small>
    </div>`}};pe.kind={tag:"homesense-lamps-card",words:ke,size:12,minColumns:9},pe.styles=[E,R,Ao,Ho],f([y()],pe.prototype,"back",2),f([y()],pe.prototype,"explained",2)});var Ro,bi,F,Oo,Ms,Do,Yh,Kh,Po=p(()=>{ie();Ro=Symbol.for(""),bi=s=>{if(s?.r===Ro)return s?._$litStatic$},F=(s,...t)=>({_$litStatic$:t.reduce((e,n,o)=>e+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+s[o+1],s[0]),r:Ro}),Oo=new Map,Ms=s=>(t,...e)=>{let n=e.length,o,r,i=[],l=[],a,c=0,u=!1;for(;c<n;){for(a=t[c];c<n&&(r=e[c],(o=bi(r))!==void 0);)a+=o+t[++c],u=!0;c!==n&&l.push(r),i.push(a),c++}if(c===n&&i.push(t[n]),u){let m=i.join("$$lit$$");(t=Oo.get(m))===void 0&&(i.raw=i,Oo.set(m,t=i)),e=l}return s(t,...e)},Do=Ms(d),Yh=Ms(W),Kh=Ms(sn)});var No=p(()=>{Po()});var T,ne=p(()=>{"use strict";x();M();Ue();z();Ft();T=class extends Z{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return $e(this.hass)}section(e,n,o){return d`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${n?d`<small>${n}</small>`:h}
      </div>
      ${o} ${this.trouble()}
    </section>`}};T.styles=E,f([B({attribute:!1})],T.prototype,"resident",2)});var Lo,$i,wt,Io=p(()=>{"use strict";x();M();L();O();U();ne();Lo=5,$i=30,wt=class extends T{constructor(){super(...arguments);this.shown=Lo;this.log=new v(this,()=>this.household?.voice?{type:"homesense/voice/calls",resident_id:this.resident.id}:void 0,{fresh:()=>$i})}render(){let[e,n,{name:o,has_login:r,consents:i}]=[this.words.calls,this.log.answer?.calls,this.resident];if(!this.household?.voice||!(i.intercom||n?.length))return h;let l=r?e.title:e.titleFor(o);if(!n)return this.section(l,"",this.pending(this.log.failure));if(!n.length)return this.section(l,e.none,h);let a=d`<div><button @click=${()=>this.shown+=4*Lo}>${this.words.more}</button></div>`;return this.section(l,"",[d`<ul class="stack" role="list">
        ${n.slice(0,this.shown).map(c=>this.call(c))}
      </ul>`,n.length>this.shown?a:h])}call({name:e,browser:n,dropped_in:o,start:r,opened:i,end:l}){let a=this.words.calls,c=i?o?a.droppedIn:a.answered:l?a.missed:a.ringing,u=i&&l&&Ke((Date.parse(l)-Date.parse(i))/1e3);return d`<li class="row">
      ${w(i?"phone":"dash")}
      <span class="grow">
        <b>${e??a.someone}</b> ${n?a.browser:h}
        <small>${[K(r,this.hass),c,u].filter(Boolean).join(" \xB7 ")}</small>
      </span>
    </li>`}};f([y()],wt.prototype,"shown",2)});var xi,Uo,yt,jo=p(()=>{"use strict";x();M();fs();I();L();ft();O();U();ne();xi=[0,1,7,30,90,365,3650],Uo=365,yt=class extends T{constructor(){super(...arguments);this.ollama=new v(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let n=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:n?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(n?.consents.map(o=>[o,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:n,has_login:o,consents:r}]=[this.words.choices,this.resident],i=l=>ee(e.consent[l].name,e.consent[l].help,r[l],a=>{this.choose({consents:{[l]:a}})});return this.section(o?e.title:e.titleFor(n),o?"":e.guardian,[this.waiting(),vo.map(i),this.languageModel(),this.keeping(),d`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${G(l=>{this.choose({name:l("name")})})}
        >
          ${je(e.name,n)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:n,enrolled:o,awaiting_agreement:r}]=[this.words.choices,this.resident];if(!r)return h;let i=r.consents.map(a=>e.consent[a].name);r.keep_words_days&&i.push(`${e.keep} ${this.time(r.keep_words_days)}`);let l=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return d`<div class="notice warn" role="status">
      ${w("microphone")}
      <p class="grow">
        ${e.waiting(n,this.household?.settings.name??"",K(r.until,this.hass))}
        <b>${i.join(", ")}</b>. ${o?h:e.enrolFirst}
      </p>
      <button @click=${l}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,n]=[this.words.choices,this.ollama.answer];if(!n?.url)return h;let{url:o,model:r,agreed:i}=n;return ee(e.ollama,e.ollamaHelp(r??"",o),i,l=>{this.act({type:"homesense/ollama/agree",agree:l,url:o},this.ollama.refresh)})}time(e){return e?e%Uo?we(e,"day",this.hass):we(e/Uo,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:n,held:o},{shorter:r}]=[this.words.choices,this.resident,this],i=a=>{let c=Number(a.target.value);c<n&&o?.with_words!==0?this.shorter=c:this.choose({keep_words_days:c})},l=a=>d`<option value=${a} .selected=${Ut(a===(r??n))}>${this.time(a)}</option>`;return d`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...xi,n])].sort((a,c)=>a-c).map(l)}
        </select>
      </div>
      ${r===void 0?h:d`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:r})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};f([y()],yt.prototype,"shorter",2)});var vt,Wo=p(()=>{"use strict";x();M();ne();vt=class extends T{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:n,name:o,has_login:r}]=[this.words.forget,this.resident],i=u=>()=>{this.asking=u,this.focusOn("button")},l=()=>{this.act({type:"homesense/residents/forget",resident_id:n},this.changed)},a=d`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(o)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${l}>${e.confirm}</button>
      </div>
    </div>`,c=d`<div>
      <button class="danger" @click=${i(!0)}>${r?e.me:e.them(o)}</button>
    </div>`;return d`<div class="stack ruled">${this.asking?a:c} ${this.trouble()}</div>`}};f([y()],vt.prototype,"asking",2)});function Jt(s,t,e){let n=URL.createObjectURL(new Blob([e],{type:t})),o=Object.assign(document.createElement("a"),{href:n,download:s});document.body.append(o),o.click(),o.remove(),window.setTimeout(()=>{URL.revokeObjectURL(n)},6e4)}function qo(s,t){t.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=s,t.append(e)}var Os=p(()=>{"use strict"});var Fo,ki,Fe,zo=p(()=>{"use strict";x();M();L();Os();O();We();z();ne();Fo=5,ki=_`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,Fe=class extends T{constructor(){super(...arguments);this.exchanges=[];this.more=!1}load(e){let n=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:Fo,before:n},({exchanges:o})=>{this.exchanges=[...e,...o],this.more=o.length===Fo})}render(){let[e,{held:n}]=[this.words.held,this.resident];if(!n)return h;let o=(a,c)=>d`<p class="count panel"><b>${Q(a,this.hass)}</b><small>${c}</small></p>`,r=a=>{a.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},a=>{let c=JSON.stringify(a,(u,m)=>u==="homesense_private"?void 0:m,1);Jt("homesense-export.json","application/json",c)})},l=d`<details @toggle=${r}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(a=>this.exchange(a))}
        </ul>
        ${this.more?d`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:h}
      </div>
    </details>`;return this.section(e.title,"",[d`<div class="row">
        ${o(n.exchanges,e.conversations)} ${o(n.with_words,e.withWords)}
      </div>`,n.exchanges?l:h,d`<div><button @click=${i}>${w("save")}${e.export}</button></div>`])}exchange({start:e,participants:n,turns:o}){let[r,i]=[this.words.held,o.filter(l=>l.text)];return d`<li class="panel stack">
      <small>${K(e,this.hass)} · ${n.join(", ")}</small>
      ${i.map(l=>d`<p><b>${l.speaker??r.unnamed}:</b> ${l.text}</p>`)}
      ${i.length?h:r.noWords}
    </li>`}};Fe.styles=[E,ki],f([y()],Fe.prototype,"exchanges",2),f([y()],Fe.prototype,"more",2)});var bt,Bo=p(()=>{"use strict";x();M();I();L();O();U();ne();bt=class extends T{constructor(){super(...arguments);this.everyone=new v(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,n=this.everyone.answer?.residents.filter(l=>!l.has_login)??[],o=G(l=>{this.act({type:"homesense/residents/join",name:l("name")},this.changed)}),r=l=>()=>{this.act({type:"homesense/residents/link_login",resident_id:l},({until:a})=>{this.until=a})},i=d`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${n.map(l=>d`<button @click=${r(l.id)}>${e.iAm(l.name)}</button>`)}
      </div>
      ${this.until&&d`<p class="notice" role="status">
          ${w("microphone")}${e.say(this.household?.settings.name??"",K(this.until,this.hass))}
        </p>`}
    </div>`;return d`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(l=>d`<li class="row">${w("tick")}${l}</li>`)}
      </ul>
      <form class="wrap" @submit=${o}>
        ${je(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${n.length?i:h} ${this.trouble()}
    </div>`}};f([y()],bt.prototype,"until",2)});var _i,Vo,Si,Ai,ze,Yo=p(()=>{"use strict";x();M();I();L();U();z();ne();_i=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],Vo=4,Si=60,Ai=_`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,ze=class extends T{constructor(){super(...arguments);this.shown=Vo;this.incidents=new v(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Si})}render(){let[e,n]=[this.words.moments,this.incidents.answer?.incidents];if(!n)return this.section(e.title,"",this.pending(this.incidents.failure));if(!n.length)return this.section(e.title,e.none,h);let o=d`<div><button @click=${()=>this.shown+=2*Vo}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[d`<ul class="stack" role="list">
        ${n.slice(0,this.shown).map((r,i)=>this.moment(r,i))}
      </ul>`,n.length>this.shown?o:h])}moment({id:e,start:n,people:o,read_as:r,kind:i,verdict:l},a){let c=this.words.moments,u=o.filter(S=>S!==this.resident.name),m=(S,b)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:S,kind:b},this.incidents.refresh)},g=this.relabelling===e,$=d`<div class="wrap" role="group" aria-label=${c.relabel}>
      ${_i.filter(S=>S!==r).map(S=>q(c.kind[S],S===i,m("relabel",S)))}
    </div>`;return d`<li class="panel stack">
      <p id="moment-${a}">
        <b
          >${i&&i!==r?d`<s class="soft">${c.kind[r]}</s> ${c.kind[i]}`:c.kind[r]}</b
        >
        ${u.length?c.with(u.join(", ")):h}
        <small>${K(n,this.hass)}${i?h:`. ${c.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${a}">
        ${q(c.confirm,l==="confirm",m("confirm"))}
        ${q(c.reject,l==="reject",m("reject"))}
        <button
          class="chip ${l==="relabel"?"primary":""}"
          aria-expanded=${g}
          @click=${()=>this.relabelling=g?void 0:e}
        >
          ${c.other}
        </button>
      </div>
      ${g?$:h}
    </li>`}};ze.styles=[E,Ai],f([y()],ze.prototype,"shown",2),f([y()],ze.prototype,"relabelling",2)});var Ei,Zt,Ko=p(()=>{"use strict";x();I();U();ne();Ei=3,Zt=class extends T{constructor(){super(...arguments);this.ignored=new v(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?Ei:void 0})}render(){let e=({title:n,help:o},r)=>d`<details>
        <summary>${n}</summary>
        <div class="stack"><small>${o}</small>${r}</div>
      </details>`;return d`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,n=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),o=G((i,l)=>{let a={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(a,({id:c})=>{l.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:c,bubbles:!0}))})}),r=d`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${n.map(i=>d`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return d`<form class="wrap" @submit=${o}>
      ${je(e.name)} ${n.length?r:h}<button>${e.add}</button>
    </form>`}voices(){let[e,n]=[this.words.ignored,this.ignored.answer],o=this.household?.rooms.filter(u=>u.mode==="full")??[],r=G((u,m)=>{this.act({type:"homesense/ignored/learn",name:u("name"),room:u("room")},()=>{m.reset(),this.ignored.refresh()})}),i=({id:u,name:m})=>d`<div class="row">
        <b class="grow">${m}</b>
        <button
          aria-label="${e.remove}: ${m}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:u},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:l,voices:a=[]}=n??{},c=l?.state==="done"&&!a.some(u=>u.name===l.name);return d`${a.map(i)}
      ${l&&!c?d`<p class="notice" role="status">${e.state[l.state](l.name)}</p>`:h}
      <form class="wrap" @submit=${r}>
        ${je(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${o.map(u=>d`<option value=${u.id}>${u.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var Go,Ti,Qo,Xt,Jo=p(()=>{"use strict";x();I();O();U();ne();Go=["safety_rooms","cloud_speech","cloud_phone"],Ti=3,Qo=60,Xt=class extends T{constructor(){super(...arguments);this.held=new v(this,()=>this.household?.voice?{type:"homesense/voice/get",resident_id:this.resident.id}:void 0,{fresh:e=>e?.waiting?Ti:Qo});this.callers=new v(this,()=>this.household?.voice?{type:"homesense/voice/callers"}:void 0,{after:()=>this.resident.wards,fresh:()=>Qo})}send(e){this.act({type:"homesense/voice/update",resident_id:this.resident.id,...e},n=>{this.held.take(n)})}choose(e){this.send({...this.held.answer?.waiting,...e})}render(){if(!this.household?.voice)return h;let[e,n]=[this.words.reach,this.held.answer],o=this.resident.consents.intercom?"":e.off;if(!n)return this.section(e.title,o,this.pending(this.held.failure));let r=a=>ee(e[a].name,e[a].help,n[a],c=>{this.choose({[a]:c})}),i=[this.dropIn(n),Go.map(r),Wt(e.quiet,n.quiet_hours,this.hass,a=>{this.choose({quiet_hours:a})})],l=d`<details>
      <summary>${e.choices}</summary>
      <div class="stack">${i}</div>
    </details>`;return this.section(e.title,o,[this.waiting(n),o?l:i,this.roomSensor()])}roomSensor(){let{devices:e,entities:n}=this.hass,o=(l="")=>e?.[l]?.identifiers.some(([,a])=>a===`resident_${this.resident.id}`),r=Object.values(n).find(l=>l.translation_key==="room_sensor"&&o(l.device_id));return!r||!this.resident.person?h:d`<div><button @click=${()=>{let l={entityId:r.entity_id};this.dispatchEvent(new CustomEvent("hass-more-info",{detail:l,bubbles:!0,composed:!0}))}}>${this.words.reach.roomSensor}</button></div>`}mayDropIn(e){let n=this.words.reach;return n.mayDropIn(this.callers.answer?.callers.find(o=>o.id===e)?.name??n.gone)}dropIn({drop_in:e,waiting:n}){let[o,r]=[this.words.reach,this.callers.answer?.callers];if(!r)return this.pending(this.callers.failure);let i=[...new Set([...r.map(a=>a.id),...e])].filter(a=>a!==this.resident.id),l=a=>ee(this.mayDropIn(a),"",e.includes(a),c=>{let u=(n?.drop_in??e).filter(m=>m!==a);this.choose({drop_in:c?[...u,a]:u})});return d`<div class="panel stack" role="group" aria-label=${o.dropIn}>
      <small>${i.length?o.dropInHelp:o.nobody}</small>${i.map(l)}
    </div>`}waiting({drop_in:e,waiting:n}){if(!n)return h;let[o,{name:r,enrolled:i}]=[this.words.reach,this.resident],l=[...(n.drop_in??[]).filter(c=>!e.includes(c)).map(c=>this.mayDropIn(c)),...Go.filter(c=>n[c]).map(c=>o[c].name)],a=()=>{this.send({drop_in:e})};return d`<div class="notice warn" role="status">
      ${w("microphone")}
      <p class="grow">
        ${o.waiting(r,this.household?.settings.name??"")} <b>${l.join(", ")}</b>.
        ${i?h:this.words.choices.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}}});var es,Zo=p(()=>{"use strict";x();I();P();ne();es=class extends T{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,n]=[this.words.rooms,this.household?.rooms??[]];if(!n.length)return h;let o=i=>this.resident.rooms.includes(i.id),r=i=>q(i.name,o(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!o(i)},this.changed)});return this.section(e.title,e.help,[d`<div class="wrap">${n.map(r)}</div>`,n.filter(o).map(i=>this.request(i))])}request({id:e,name:n,raise_to:o}){if(!o)return h;let r=this.words.rooms,i=l=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:l},()=>l&&this.agreed.set(e,o))};return d`<div class="panel warn stack" role="status">
      <p><b>${r.asked(n,k(this.hass).mode[o])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===o?r.agreed:d`<button @click=${i(!0)}>${r.agree}</button>`}
        <button @click=${i(!1)}>${r.refuse}</button>
      </div>
    </div>`}}});var Hi,Ci,$t,Xo=p(()=>{"use strict";x();O();U();z();ne();Hi=1.5,Ci=_`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,$t=class extends T{constructor(){super(...arguments);this.watched=!1;this.enrolment=new v(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?Hi:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:n,has_login:o,enrolled:r},i]=[this.words.voice,this.resident,this.enrolment.answer],l=o?e.title:e.titleFor(n);if(i?.state==="listening")return this.section(l,e.read,this.reading(i));let a=()=>{this.act(this.message("start"),u=>{this.enrolment.take(u),this.focusOn("ol")})},c=i&&this.watched?d`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${w(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:h;return this.section(l,r?e.enrolled:e.not,[c,d`<div>
        <button class=${r?"":"primary"} @click=${a}>
          ${w("microphone")}${r?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:n,seconds:o,needed_seconds:r}){let i=this.words.voice,l=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},a=(c,u)=>n.includes(u)?d`<li class="row heard"><span role="img" aria-label=${i.heard}>${w("tick")}</span>${c}</li>`:d`<li class="row"><span></span>${c}</li>`;return d`${this.household?.pause.paused?d`<p class="notice warn">${w("muted")}${i.paused}</p>`:h}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(a)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${r} value=${o}></progress>
        <button @click=${l}>${this.words.cancel}</button>
      </div>`}};$t.styles=[E,Ci]});var Mi,Oi,er,tr,Ri,_e,Rs=p(()=>{"use strict";x();M();gs();No();le();I();O();Ue();U();z();Io();jo();Wo();zo();Bo();Yo();Ko();Jo();Zo();Xo();Ft();N("homesense-me-calls",wt);N("homesense-me-choices",yt);N("homesense-me-forget",vt);N("homesense-me-held",Fe);N("homesense-me-join",bt);N("homesense-me-moments",ze);N("homesense-me-others",Zt);N("homesense-me-reach",Xt);N("homesense-me-rooms",es);N("homesense-me-voice",$t);Mi=[[F`homesense-me-choices`,F`homesense-me-voice`,F`homesense-me-rooms`,F`homesense-me-reach`,F`homesense-me-others`],[F`homesense-me-moments`,F`homesense-me-calls`,F`homesense-me-held`,F`homesense-me-forget`]],Oi=[[F`homesense-me-choices`],[F`homesense-me-voice`,F`homesense-me-reach`,F`homesense-me-calls`,F`homesense-me-forget`]],er=3,tr=60,Ri=_`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,_e=class extends C{constructor(){super(...arguments);this.me=new v(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?tr:er});this.everyone=new v(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new v(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?er:tr});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&d`<small class="private row">${w("lock")}${e.name} · ${$e(this.hass).onlyYou}</small>`}body(){return d`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:n}=this.me;if(!e)return n?.code==="not_found"?this.section(F`homesense-me-join`):this.pending(n);let o=this.everyone.answer?.residents.filter(a=>e.wards.includes(a.id))??[],r=d`<div class="wrap" role="group" aria-label=${$e(this.hass).whom}>
      ${[e,...o].map(a=>q(a.name,a.id===(this.wardId??e.id),()=>this.chosen=a.id))}
    </div>`,i=[e,this.ward.answer].find(a=>a?.id===(this.wardId??e.id)),l=(i===e?Mi:Oi).map(a=>d`<div class="stack">${a.map(c=>this.section(c,i))}</div>`);return d`${o.length?r:h}
    ${i?It(i.id,d`<div class="columns">${l}</div>`):this.pending(this.ward.failure)}`}section(e,n){return Do`<${e} .hass=${this.hass} .household=${this.household} .resident=${n}></${e}>`}};_e.kind={tag:"homesense-me-card",words:$e,size:20,minColumns:12},_e.styles=[E,R,Ri],f([y()],_e.prototype,"chosen",2)});var sr,nr=p(()=>{"use strict";x();sr=_`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var et,or=p(()=>{"use strict";Y();et=H({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:s=>`for ${s}`,left:"Time until listening resumes",listening:s=>s===1?"Listening in 1 room":`Listening in ${s} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:s=>`Anyone may also say \u201C${s}, stop\u201D.`,trial:{start:"Try it",running:s=>`Say \u201C${s}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:s=>`${s} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",waiting:s=>`\u201C${s}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:s=>`\u03B3\u03B9\u03B1 ${s}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:s=>s===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${s} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:s=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:s=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:s=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${s}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",waiting:s=>`\u03A4\u03BF \xAB${s}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function Ni(s){return Ke(Math.max(0,Math.ceil((Date.parse(s)-Date.now())/1e3)))}var Di,Pi,Oe,Ds=p(()=>{"use strict";x();le();I();L();ft();O();U();mt();z();P();nr();or();Di=[15,180,1440],Pi=2;Oe=class extends C{constructor(){super(...arguments);this.tried=!1;this.trial=new v(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running?Pi:void 0});this.selects=new v(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,n,o={}){this.act({type:"call_service",domain:e,service:n,service_data:o})}body(e){let{pause:n,settings:o,rooms:r}=e,i=et(this.hass),l=r.filter(c=>c.mode!=="off").length,a=Ee(e,this.hass)??{icon:l?"microphone":"muted",text:l?i.listening(l):i.nowhere};return d`<button
        class="big ${n.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",n.paused?"resume":"pause")}}
      >
        ${w(n.paused?"play":"pause")}
        <span>
          <b>${n.paused?i.resume:i.pause}</b>
          ${n.paused?h:i.lasting(Pt(o.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${n.until&&d`<p role="timer" aria-label=${i.left}>${Ni(n.until)}</p>`}
      <p class="now row" role="status">${w(a.icon)}${a.text}</p>
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${i.rooms}>
        ${r.map(c=>this.room(c,n.paused))}
        ${r.length?h:d`<li class="soft">${k(this.hass).noSentinel} ${Ze(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:n}){let o=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,r=Di.filter(a=>a>o+1&&(e.paused||a!==n.pause_minutes)),{pauseFor:i}=et(this.hass),l=a=>d`<button
        class="chip"
        aria-label="${i} ${Pt(a,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:a}})}}
      >
        ${Pt(a,this.hass)}
      </button>`;return r.length?d`<div class="longer wrap"><small aria-hidden="true">${i}</small>${r.map(l)}</div>`:h}byVoice({pause:e,settings:{name:n},rooms:o}){let[r,i]=[et(this.hass),this.trial.answer],l=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},a=i?.caught?r.trial.caught:i?.running?r.trial.running(n):r.trial.missed;return d`<small class="centred" aria-live="polite">
      ${i&&(i.running||!i.caught)?a:r.say(n)}
      ${e.paused||!o.length?h:d`<button class="link" @click=${l}>${r.trial.start}</button>`}
    </small>`}room(e,n){let[o,r]=[et(this.hass),k(this.hass).mode],i=Object.entries(this.selects.answer??{}).find(([,c])=>c?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],l=c=>{this.call("select","select_option",{entity_id:i,option:c})},a=n&&e.mode!=="off"?o.paused:o.means[e.mode];return d`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?o.waiting(r[e.raise_to]):a}</small></span
      >
      ${i?jt(o.modeOf(e.name),yo.map(c=>[c,r[c]]),e.mode,l):r[e.mode]}
    </li>`}};Oe.kind={tag:"homesense-privacy-card",words:et,size:10,minColumns:9},Oe.styles=[E,R,sr]});function rr(s,t,e){let n=a=>100*(a+.5)/s.length,o=a=>94-88*a/t,r=a=>qe(s,c=>typeof c[a]=="number").map(([c,u])=>({through:s.slice(c,u+1).map((m,g)=>`${n(c+g)} ${o(m[a]??0)}`),floor:`V100H${n(c)}z`})),i=([a,c])=>d`<i class="gap" style=${D({left:`${n(a-.5)}%`,right:`${100-n(c+.5)}%`})}></i>`,l=({value:a,state:c},u)=>{let m=[s[u-1],s[u+1]].every($=>typeof $?.value!="number");if(a===null||s.length>Li&&u!==e&&!m&&c!=="amber")return h;let g=u===e?"chosen":s.length>Ii?"small":"";return d`<i class="dot ${c} ${g}" style=${D({left:`${n(u)}%`,top:`${o(a)}%`})}></i>`};return d`${qe(s,a=>a.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${n(e)} 0V100" />
      ${r("value").map(({through:a,floor:c})=>W`<path class="area" d="M${a.join("L")}${c}"/><path class="line" d="M${a.join("L")}"/>`)}
      ${r("baseline").map(({through:a})=>W`<path class="usual" d="M${a.join("L")}"/>`)}
    </svg>
    ${s.map(l)}`}var Li,Ii,ir=p(()=>{"use strict";x();Ce();xs();Li=60,Ii=20});var me,Ps=p(()=>{"use strict";Y();me=H({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:s=>`weeks must be a whole number from 1 to ${s}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:s=>`Me and ${s}`,pairNote:s=>`Talk between just the two of you. Only you and ${s} can see it.`,week:"Week",chart:(s,t,e)=>`${s}: known for ${t} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:s=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${s}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:s=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${s}`,pairNote:s=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(s,t,e)=>`${s}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${t} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function lr(s,t){let[e,{unheard:n}]=[me(t),k(t)],o=l=>D({"--level":String(l)}),r=l=>l===null?d`<td class="gap"><span class="unseen">${n}</span></td>`:d`<td class="level" style=${o(l)}><span class="unseen">${e.levels[l*4]}</span></td>`,i=(l,a)=>d`<th scope="col"><span class=${a%ji?"unseen":""}>${pt(a,t)}</span></th>`;return d`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${s[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${s.map((l,a)=>d`<tr>
              <th scope="row">${V(ye(Ui,a),t,{weekday:"short"})}</th>
              ${l.map(r)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((l,a)=>d`<i class="level" style=${o(a/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${n}</span>
    </div>
  </section>`}var Ui,ji,ar,dr=p(()=>{"use strict";x();Ce();L();P();Ps();Ui="2001-01-01",ji=6,ar=_`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`});var cr,hr=p(()=>{"use strict";x();cr=_`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var Ns,ts,Wi,oe,Ls=p(()=>{"use strict";x();M();Ce();le();I();L();ft();O();We();U();z();P();ir();dr();hr();Ps();Ns=520,ts=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],Wi=.4,oe=class extends C{constructor(){super(...arguments);this.count=ts[0][0];this.published={after:()=>this.household?.week};this.trends=new v(this,()=>({type:"homesense/trends/household",weeks:this.count}),this.published);this.own=new v(this,()=>({type:"homesense/trends/own",weeks:this.other?this.count:Math.min(this.count,ts[0][0])}),this.published)}setConfig(e){let{weeks:n=ts[0][0]}=e;if(!Number.isInteger(n)||n<1||n>Ns)throw new Error(me(this.hass).badWeeks(Ns));super.setConfig(e),this.count=n}corner(){if(!this.trends.answer?.weeks.length)return h;let e=ts.map(([n,o,r])=>[n,we(o,r,this.hass)]);return jt(me(this.hass).range,e,this.count,n=>this.count=n)}body(){let[e,n,o]=[this.trends.answer,this.own.answer?.pairs??[],me(this.hass)];if(!e)return this.pending(this.trends.failure);if(!e.weeks.length)return d`<p class="notice">
        ${w("clock")}<span><b>${o.empty}</b><small>${o.emptyHelp}</small></span>
      </p>`;let r=n.find(l=>l.with===this.other),i=d`<div class="wrap" role="group" aria-label=${o.whose}>
      ${q(o.everyone,!r,()=>this.other=void 0)}
      ${n.map(l=>q(o.pair(l.with),l===r,()=>this.other=l.with))}
    </div>`;return d`${n.length?i:h}
      ${r&&d`<p class="notice">${w("lock")}${o.pairNote(r.with)}</p>`}
      ${this.charts((r??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${o.key.green}</span>
        <span><i class="dot amber"></i>${o.key.amber}</span>
        <span><i class="usual"></i>${o.key.usual}</span>
        <span><i class="gap"></i>${o.key.gap}</span>
      </div>
      ${e.rhythm&&!r?lr(e.rhythm,this.hass):h}`}charts(e){let[n,o]=[k(this.hass),me(this.hass)],r=e.findIndex(A=>A.last_day===this.chosen),i=r<0?e.length-1:r,l=e[i];if(!l)return h;let a=A=>this.chosen=e[A]?.last_day??this.chosen,c=A=>a(Math.floor(e.length*A.offsetX/A.currentTarget.clientWidth)),u=A=>V(e[A]?.last_day??"",this.hass,{month:"short",year:"numeric"}),m=(A,re,ss,fr,Ws=!1)=>d`<figure class=${Ws?"wide":""}>
        <figcaption><b>${A}</b><span class="soft">${re}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${o.chart(A,ss.filter(wr=>wr.value!==null).length,ss.length)}
          @pointerdown=${c}
          @pointermove=${c}
        >
          ${rr(ss,fr,i)}
        </div>
        ${Ws?d`<div class="ends"><span>${u(0)}</span><span>${u(e.length-1)}</span></div>`:h}
      </figure>`,g=Math.max(Wi,...e.flatMap(A=>Xe.map(re=>A.lamps[re].value??0))),$=l.connection===null?o.unknown:n.outOfTen(Q(l.connection,this.hass)),S=ve(l,this.hass,"numeric"),b=Xe.map(A=>`${n.dimension[A]}: ${this.reading(l,A)}, ${n.colour[l.lamps[A].state]}`);return d`<div class="chooser">
        <p><b>${S}</b><small>${l.coverage===null?h:zt(l.coverage,this.hass)}</small></p>
        <input
          type="range"
          style=${D({"--inset":`${50/e.length}%`})}
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${o.week}
          aria-valuetext=${[S,`${n.connection}: ${$}`,...b].join(". ")}
          @input=${A=>a(A.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${m(n.connection,$,e.map(A=>({value:A.connection})),10,!0)}
        ${Xe.map(A=>m(n.dimension[A],this.reading(l,A),e.map(re=>re.lamps[A]),g))}
      </div>`}reading(e,n){let[{value:o,trend:r},i]=[e.lamps[n],me(this.hass)];return o===null?i.unknown:r?`${Q(o,this.hass,2)}, ${i.trend[r]}`:Q(o,this.hass,2)}};oe.kind={tag:"homesense-trends-card",words:me,size:16,minColumns:9,fields:e=>[{name:"weeks",label:me(e).weeksField,selector:{number:{min:1,max:Ns,mode:"box"}}}]},oe.styles=[E,R,cr,ar],f([y()],oe.prototype,"count",2),f([y()],oe.prototype,"other",2),f([y()],oe.prototype,"chosen",2)});var xt,pr=p(()=>{"use strict";Y();xt=H({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:s=>`The opening was reworded by ${s}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:s=>`You and ${s}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:s=>`The first report comes on ${s}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:s=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${s}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:s=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:s=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${s}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var qi,ue,Is=p(()=>{"use strict";x();M();le();I();L();Os();O();U();z();P();pr();qi=_`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,ue=class extends C{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new v(this,()=>({type:"homesense/progress"}),this.published);this.me=new v(this,()=>({type:"homesense/residents/get"}));this.report=new v(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let n=this.progress.answer?.since;return!!(n&&n<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return h;let{earlierWeek:n,laterWeek:o}=k(this.hass),r=this.until??e,i=l=>this.begunBy(l)&&l<=e?()=>this.until=l===e?void 0:l:void 0;return Je(ve(this.report.answer??{first_day:ye(r,-6),last_day:r},this.hass),{label:n,go:i(ye(r,-7))},{label:o,go:i(ye(r,7))})}body({week:e}){let[n,o,r]=[this.progress.answer,this.report.answer,xt(this.hass)];if(n&&!this.begunBy(e.report_until)){let i=V(n.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return d`<p class="notice">
        ${w("clock")}<span
          ><b>${n.since?r.first(i):r.later}</b><small>${r.promise}</small></span
        >
      </p>`}return!n||!o?this.pending(this.progress.failure??this.report.failure):d`<p class="summary" lang=${o.language}>${o.summary}</p>
      ${o.reworded_by&&d`<small>${r.reworded(o.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${r.questions} lang=${o.language}>
        ${o.questions.map(i=>d`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(o)} ${this.actions(o)}`}whole({themes:e,own:n,language:o}){let r=xt(this.hass),i=(c,u)=>u&&d`<small><i>${c}:</i> <span lang=${o}>${u}</span></small>`,l=c=>d`<section>
        <h3 lang=${o}>${c.title}</h3>
        <p lang=${o}>${c.observations.join(" ")}</p>
        ${i(r.mayMean,c.interpretation)} ${i(r.orElse,c.other_explanation)}
        ${c.confidence&&d`<small>${r.sure[c.confidence]}</small>`}
      </section>`,a=n?.pairs.map(c=>d`<p><b>${r.pair(c.with)}</b><br /><span lang=${o}>${c.observations.join(" ")}</span></p>`);return d`<details>
      <summary>${r.whole}</summary>
      <div class="themes">${e.map(l)}</div>
      <div class="stack">
        ${this.me.answer&&ee(r.own,r.ownHelp,this.own,c=>this.own=c)}
        ${this.own&&a?d`<div class="panel stack">${a.length?a:r.noPairs}</div>`:h}
      </div>
    </details>`}actions({html:e,last_day:n,own:o}){if(!!o!==this.own)return h;let r=xt(this.hass);return d`<div class="wrap">
      <button
        @click=${()=>{qo(e,this.renderRoot)}}
      >
        ${w("print")}${r.print}
      </button>
      <button
        @click=${()=>{Jt(`homesense-${n}.html`,"text/html",e)}}
      >
        ${w("save")}${r.save}
      </button>
    </div>`}};ue.kind={tag:"homesense-week-card",words:xt,size:10,minColumns:9},ue.styles=[E,R,qi],f([y()],ue.prototype,"until",2),f([y()],ue.prototype,"own",2)});var Us,js,Se,Fi,tt,mr=p(()=>{"use strict";bs();$s();_s();Hs();Cs();Rs();Ds();Y();Ls();Is();Us="homesense",js=H({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me",ask:"Ask",intercom:"Intercom"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",intercom:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2"}}}),Se=(s,...t)=>({type:"grid",column_span:s,cards:t.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),Fi=()=>({week:[Se(2,xe),Se(2,pe),Se(1,Oe),Se(1,ue)],trends:[Se(2,oe)],house:[Se(2,te)],me:[Se(2,_e)],ask:[Se(2,ce)],intercom:[Se(2,he)]}),tt=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(t,e){let n=js(e).views;return{views:Object.entries(Fi()).map(([o,r])=>({type:"sections",path:o,title:n[o],max_columns:2,sections:r}))}}};tt.noEditor=!0,tt.registryDependencies=[]});var Bi={};var zi,ur,gr=p(()=>{"use strict";bs();$s();_s();Hs();Cs();Rs();Ds();ps();Ue();mr();Ls();Is();zi=[pe,ue,oe,Oe,te,_e,xe,ce,he],ur=(s,t)=>({...s,get name(){return t().picker.name},get description(){return t().picker.description}});N(Rt,Ie);for(let s of zi){let{tag:t,words:e}=s.kind;N(t,s)&&(window.customCards??(window.customCards=[])).push(ur({type:t,preview:!0},e))}N(`ll-strategy-dashboard-${Us}`,tt)&&(window.customStrategies??(window.customStrategies=[])).push(ur({type:Us,strategyType:"dashboard"},js))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(gr(),Bi)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
